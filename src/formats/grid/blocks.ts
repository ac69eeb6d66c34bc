import { EMPTY_TOKEN } from "../../model/tokens.js";
import { requireChartLines } from "../limits.js";
import type { Line } from "../lines.js";
import type { Collector } from "../reading.js";
import type { Alphabet } from "./alphabet.js";
import { type Heading, readStatement, wordsOf } from "./heading.js";
import { BLANK, isClean, narrow, type Row, splitRow } from "./row.js";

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

/** A table's border, or Excel's note of its delimiter. */
const DECORATION = /^(?:\+[-=][-=+]*\+|\| ?:?--[-:| ]*\||={3,}|sep=.?)$/;

const WORD = /\p{L}\p{L}|\p{Lo}/u;
const CAPITALISED = /^\p{Lu}\p{Ll}{2,}$/u;

/** Sorts lines into headings and rows. Words with no rows after them end up in a last block that has none. */
export function* blocksOf(lines: Iterable<Line>, alphabet: Alphabet, collector: Collector): Generator<Block> {
  let heading: Heading | undefined;
  let rows: Row[] = [];
  for (const [item, next] of withNext(itemsOf(lines, alphabet))) {
    if (item.kind === "row" && !(item.words && isProse(item.row, item.words, rows.at(-1), next))) {
      rows.push(item.row);
      requireChartLines(rows.length, collector.at(rows[0].line));
      continue;
    }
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

function* itemsOf(lines: Iterable<Line>, alphabet: Alphabet): Generator<Item> {
  for (const line of lines) {
    const item = classify(line, alphabet);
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
  if (DECORATION.test(words.text)) return undefined;
  const stated = readStatement(words);
  if (stated) return { kind: "statement", stated };
  const row = splitRow({ text: narrow(text), number }, alphabet);
  // "Snow" is a word as well as three arrows and a circle.
  const mayBeWords = isClean(row)
    ? /^(?:\p{L}{3,}|No\.? ?\d+)$/u.test(words.text)
    : /\p{L}|^[#(]\s*\d/u.test(words.text);
  return { kind: "row", row, words: mayBeWords ? words : undefined };
}

/** Tells a title from a row with a slip in it, which must be reported and not passed over. */
function isProse(row: Row, words: Line, above: Row | undefined, next: Item | undefined): boolean {
  const below = next?.kind === "row" ? next.row : undefined;
  const aligned = [above, below].filter(
    (other) => other?.isRun === row.isRun && other.cells.length === row.cells.length,
  );
  if (isClean(row)) return (aligned.length === 0 || CAPITALISED.test(words.text)) && next !== undefined && !above;
  if (!WORD.test(words.text) && (above || aligned.length > 0)) return false;
  const filled = row.cells.filter(({ token }) => token !== BLANK);
  const sound = filled.filter(({ token, text }) => token && !(row.isRun && /\p{L}/u.test(text)));
  if (2 * sound.length >= filled.length && sound.some(({ text }) => text === EMPTY_TOKEN)) return false;
  if (aligned.length === 0) return true;
  // In a spreadsheet a title starts in the first column, and has no clue beside it.
  if (row.isDelimited) return sound.length === 0 && filled[0] === row.cells[0];
  return 2 * sound.length <= filled.length && (aligned.length < 2 || (row.isRun && sound.length === 0));
}
