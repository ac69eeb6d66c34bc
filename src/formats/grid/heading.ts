import { MAX_SIDE } from "../../model/chart.js";
import type { SkerryError } from "../../model/problem.js";
import { type Line, LineReader } from "../lines.js";
import { type Collector, quote } from "../reading.js";
import { narrow, type Row, unquote } from "./row.js";

export interface Grid {
  readonly heading: Heading;
  readonly rows: readonly Row[];
  /** Set when it is not clear where the grid ends. */
  readonly doubt?: SkerryError;
}

/** What the lines above a grid say of it. */
export interface Heading {
  id?: string;
  title?: string;
  author?: string;
  family?: Line;
  /** The two sides, in either order: people write both. It is a guess unless a line says that it is a size. */
  size?: { readonly sides: Sides; readonly line: number; readonly isGuess?: boolean };
  width?: Line;
  height?: Line;
  /** Lines of words that are none of the above, among which may be the title. */
  readonly prose: Line[];
}

type Sides = readonly [number, number];

const TEXT_FIELD = /^(id|title|author|family)\s*([:=]?[,;\t]|[:=])\s*(.*)$/is;
const BYLINE = /^by\s+/i;
const SENTENCE = /[.!:]$|.{60}/;
const SIDE_FIELD = /^(width|cols|columns|height|rows)[\s:=,;]+(\d+)$/i;
const SIZE = /^(\d+) ?(?:[x×]|by) ?(\d+)$/i;
const SIZE_FIELD = /^size[\s:=,;]+(\d+)(?:(?:[\s,;]+|\s*[x×]\s*)(\d+))?$/i;

/** The most lines that a title in a spreadsheet's cell is looked for in. */
const MAX_FIELD_LINES = 10;

/** Joins the lines of a spreadsheet's cell that holds words and line breaks. */
export function* withWholeFields(source: Iterable<Line>): Generator<Line> {
  const lines = new LineReader(source);
  const quotesIn = ({ text }: Line): string => text.replaceAll('""', "");
  for (let line = lines.next(); line; line = lines.next()) {
    const tail: Line[] = [];
    const opened = line.text.includes('"') && /(?:^|[,;\t])"([^"]*)$/.exec(quotesIn(line));
    while (opened && /\p{L}/u.test(opened[1]) && tail.length < MAX_FIELD_LINES) {
      const next = lines.next();
      if (next) tail.push(next);
      if (!next || quotesIn(next).includes('"')) break;
    }
    // A whole grid in one cell ends in a row, with no delimiter after it.
    if (/^[^"]*"[,;\t]|^(?=.*(?:\p{L}\p{L}|\p{Lo}))[^"]*"$/u.test(quotesIn(tail.at(-1) ?? { ...line, text: "" }))) {
      yield { ...line, text: [line, ...tail].flatMap(({ text }) => text || []).join(" ") };
    } else {
      lines.putBack(tail);
      yield line;
    }
  }
}

/** A line without the padding and the quotes that a spreadsheet or a table adds. */
export function wordsOf(text: string): string {
  const isPadding = (character: string): boolean => /[\s,;|]/.test(character);
  let [start, end] = [0, text.length];
  while (start < end && isPadding(text[start])) start++;
  while (start < end && isPadding(text[end - 1])) end--;
  return unquote(text.slice(start, end));
}

/** What a line such as `title: Dawn` or `10x8` states, if it is such a line. */
export function readStatement({ text, number }: Line): Partial<Heading> | undefined {
  const field = TEXT_FIELD.exec(text);
  if (field) {
    const key = field[1].toLowerCase();
    const value = /[,;\t]/.test(field[2]) ? unquote(field[3]) : field[3];
    return key === "family" ? { family: { text: value, number } } : { [key]: value || undefined };
  }
  const plain = narrow(text);
  const side = SIDE_FIELD.exec(plain);
  if (side) return { [/^[wc]/i.test(side[1]) ? "width" : "height"]: { text: side[2], number } };
  const size = SIZE.exec(plain) ?? SIZE_FIELD.exec(plain);
  return size ? { size: { sides: [Number(size[1]), Number(size[2] ?? size[1])], line: number } } : undefined;
}

/** The title is the first line of words, unless that is a heading over a title: marked with `#`, or set apart from it. */
export function creditsOf({ title, author, prose }: Heading, collector: Collector): Pick<Heading, "title" | "author"> {
  const lines = [...prose];
  while (!title && lines.length > 1 && isHeadingOver(lines[0], lines[1])) {
    const [{ text, number }] = lines.splice(0, 1);
    collector.warn(
      "stray-text",
      `${quote(text)} was read as a heading, and the line below as the title.`,
      collector.at(number),
    );
  }
  const byline = lines.slice(title ? 0 : 1).find(({ text }) => BYLINE.test(text));
  return { title: title ?? lines[0]?.text.replace(/^#+\s+/, ""), author: author ?? byline?.text.replace(BYLINE, "") };
}

function isHeadingOver(upper: Line, lower: Line): boolean {
  const depthOf = ({ text }: Line): number => /^#+(?=\s)/.exec(text)?.[0].length ?? Infinity;
  const isAbove = depthOf(upper) === depthOf(lower) ? lower.number > upper.number + 1 : depthOf(upper) < depthOf(lower);
  return isAbove && !BYLINE.test(lower.text) && !SENTENCE.test(lower.text);
}

export function statesSize({ size, width, height }: Heading): boolean {
  return Boolean(size ?? width ?? height);
}

/** The line of a stated size that a grid does not have. */
export function lineAtOdds({ size, width, height }: Heading, columns: number, rows: number): number | undefined {
  if (width && Number(width.text) !== columns) return width.number;
  if (height && Number(height.text) !== rows) return height.number;
  return size && !hasSides(size.sides, columns, rows) ? size.line : undefined;
}

export function hasSides([first, second]: Sides, columns: number, rows: number): boolean {
  return (first === columns && second === rows) || (first === rows && second === columns);
}

/** The size that bare numbers above a grid would state: `10`, `10 8`, or `10` and then `8`. `count` is their lines. */
export function bareSizeIn([first, second]: readonly Row[]): { sides: Sides; count: number } | undefined {
  const [upper, lower] = [first, second].map((row) => {
    const text = row?.cells.map((cell) => cell.text).join(row.isRun ? "" : " ") ?? "";
    return /^[1-9]\d*(?: [1-9]\d*)?$/.exec(text.trimEnd())?.[0].split(" ").map(Number);
  });
  if (!upper) return undefined;
  const isOnTwoLines = upper.length === 1 && lower?.length === 1 && Math.max(upper[0], lower[0]) <= MAX_SIDE;
  return isOnTwoLines ? { sides: [upper[0], lower[0]], count: 2 } : { sides: [upper[0], upper.at(-1) ?? 0], count: 1 };
}
