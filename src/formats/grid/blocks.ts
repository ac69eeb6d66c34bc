import { EMPTY_TOKEN } from "../../model/tokens.js";
import { requireChartLines } from "../limits.js";
import type { Line } from "../lines.js";
import type { Collector } from "../reading.js";
import type { Alphabet } from "./alphabet.js";
import { isBorder, isRuled, plainBars } from "./borders.js";
import { splitBoardField } from "./folding.js";
import { type Heading, readStatement, withWholeFields, wordsOf } from "./heading.js";
import { BLANK, isClean, narrow, type Row, spellsEmptyCell, splitRow } from "./row.js";
import { columnsNamedBy } from "./rulers.js";

/** Rows with no blank line between them. */
export interface Block {
  /** Present when there are words between this block and the one before. */
  readonly heading?: Heading;
  readonly rows: readonly Row[];
}

type Item =
  | { readonly kind: "blank" }
  | { readonly kind: "statement"; readonly stated: Partial<Heading> }
  | { readonly kind: "row"; readonly row: Row; readonly words?: Line };

/** Excel's note of its delimiter. */
const SEPARATOR_NOTE = /^sep=.?$/;

const WORD = /\p{L}\p{L}|\p{Lo}/u;
const FAILED_CELL = /^(?:nan|inf|null|#?n\/?a|#[A-Z/0]+[!?])$/i;
const CAPITALISED = /^\p{Lu}\p{Ll}{2,}$/u;
/** A title that is spelt with nothing but cells: "Snow" is three arrows and a circle, and "#1" sea and a number. */
const CELL_TITLE = /^(?:\p{L}{3,}|XX?|(?:No\.?|#) ?\d+|(?![oO]\d)\p{L}+[-_]?\d+)$/u;
const DATE = /^(?:(?:19|20)\d\d([-./])[01]?\d\1[0-3]?\d|[0-3]?\d([-./])[0-3]?\d\2(?:19|20)\d\d)$/;

/** Sorts lines into headings and rows. Words with no rows after them end up in a last block that has none. */
export function* blocksOf(lines: Iterable<Line>, alphabet: Alphabet, collector: Collector): Generator<Block> {
  let heading: Heading | undefined;
  let rows: Row[] = [];
  for (const [item, next] of withNext(withoutRuledLines(itemsOf(lines, alphabet, collector)))) {
    if (item.kind === "row" && !(item.words && isProse(item.row, item.words, rows.at(-1), next))) {
      if (collector.options.lines === "boards") {
        yield { heading: heading ?? { prose: [] }, rows: [item.row] };
        heading = undefined;
      } else requireChartLines(rows.push(item.row), collector.at(rows[0].line));
      continue;
    }
    if (item.kind === "row" && DATE.test(item.words?.text ?? "") && isAligned(item.row, rowOf(next))) {
      const message =
        'This was read as a title. Put "title:" before it if it is one, or spaces between its cells if it is a row.';
      collector.warn("odd-row", message, collector.at(item.row.line));
    }
    if (item.kind === "blank" && rows.length === 1 && columnsNamedBy(rows[0])) continue;
    if (rows.length > 0 && isSignature(item, next) && !heading?.author) {
      heading = { prose: [], ...heading, ...item.stated };
      continue;
    }
    if (rows.length > 0) {
      yield { heading, rows };
      [heading, rows] = [undefined, []];
    }
    if (item.kind === "blank") continue;
    heading ??= { prose: [] };
    if (item.kind === "statement") Object.assign(heading, item.stated);
    else if (item.words) requireChartLines(heading.prose.push(item.words), collector.at(heading.prose[0].number));
  }
  if (rows.length > 0 || heading) yield { heading, rows };
}

/** An author who is named last in a paragraph is that of the rows above. */
function isSignature(item: Item, next: Item | undefined): item is Item & { kind: "statement" } {
  return item.kind === "statement" && "author" in item.stated && (next === undefined || next.kind === "blank");
}

function* withNext<T>(items: Iterable<T>): Generator<[T, T | undefined]> {
  let held: T | undefined;
  for (const item of items) {
    if (held) yield [held, item];
    held = item;
  }
  if (held) yield [held, undefined];
}

function rowOf(item: Item | undefined): Row | undefined {
  return item?.kind === "row" ? item.row : undefined;
}

/** A ruled line in a table, or under a ruler, means nothing. Any other parts two grids, as a blank line does. */
function* withoutRuledLines(items: Iterable<Item>): Generator<Item> {
  let above: Row | undefined;
  for (const [item, next] of withNext(items)) {
    const row = rowOf(item);
    if (!row || !isRuled(row, [above ?? [], rowOf(next) ?? []].flat())) yield item;
    else if (!above || !(above.hasBars || columnsNamedBy(above))) yield { kind: "blank" };
    above = row;
  }
}

function* itemsOf(lines: Iterable<Line>, alphabet: Alphabet, { options }: Collector): Generator<Item> {
  for (const line of withWholeFields(lines)) {
    const record = options.lines === "boards" ? splitBoardField(line.text) : undefined;
    if (record?.title) yield { kind: "statement", stated: { title: record.title } };
    const item = classify(record ? { ...line, text: record.board } : line, alphabet);
    if (item) yield item;
  }
}

function classify({ text: whole, number }: Line, alphabet: Alphabet): Item | undefined {
  const comment = /^[\s"]*\/\//.exec(whole);
  if (comment) {
    const body = whole.slice(comment[0].length).trim();
    const stated = /^\w+:/.test(body) ? readStatement({ text: body, number }) : undefined;
    return stated && { kind: "statement", stated };
  }
  const text = whole.split(/(?<!https?:)\/\//, 1)[0];
  if (!/[\S\t]/.test(text)) return { kind: "blank" };
  const words = { text: wordsOf(text), number };
  if (SEPARATOR_NOTE.test(words.text)) return undefined;
  const stated = readStatement(words);
  if (stated) return { kind: "statement", stated };
  const row = splitRow({ text: plainBars(narrow(text)), number }, alphabet);
  if (isBorder(words.text, row)) return undefined;
  const mayBeWords = DATE.test(words.text) || (isClean(row) ? CELL_TITLE : /\p{L}|^[#(]\s*\d/u).test(words.text);
  return { kind: "row", row, words: mayBeWords ? words : undefined };
}

function isAligned(row: Row, other: Row | undefined): other is Row {
  return other?.isRun === row.isRun && other.cells.length === row.cells.length;
}

/** Tells a title from a row with a slip in it, which must be reported and not passed over. */
function isProse(row: Row, words: Line, above: Row | undefined, next: Item | undefined): boolean {
  if (DATE.test(words.text)) return true;
  const below = rowOf(next);
  const aligned = [above, below].filter((other) => isAligned(row, other));
  // Among rows with no separators, "e12" may be one that is short, or has a number of two digits.
  const isNearlyAsLong = below?.isRun && below.cells.length <= row.cells.length + 1;
  if (isClean(row) && isNearlyAsLong && /^.\d/.test(words.text)) return false;
  const named = row.isRun ? 0 : columnsNamedBy(row);
  if (named > 0 && [0, 1, 2].includes(((above ?? below)?.cells.length ?? 0) - named)) return false;
  if (isClean(row)) return (aligned.length === 0 || CAPITALISED.test(words.text)) && next !== undefined && !above;
  if (!WORD.test(words.text) && (above || aligned.length > 0)) return false;
  const filled = row.cells.filter(({ token }) => token !== BLANK);
  const sound = filled.filter(({ token, text }) => token && !(row.isRun && /\p{L}/u.test(text)));
  if (2 * sound.length >= filled.length && sound.some(({ text }) => text === EMPTY_TOKEN)) return false;
  if (aligned.length === 0) return true;
  // In a spreadsheet a title has no clue beside it. It starts in the first column, unless blank cells are only padding.
  const isPadded = aligned.some(spellsEmptyCell);
  if (row.isDelimited)
    return sound.length === 0 && (isPadded || (filled[0] === row.cells[0] && !FAILED_CELL.test(words.text)));
  return 2 * sound.length <= filled.length && (aligned.length < 2 || (row.isRun && sound.length === 0));
}
