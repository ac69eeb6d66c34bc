import { type Line, LineReader } from "../lines.js";
import { narrow, type Row, unquote } from "./row.js";

/** What the lines above a grid say of it. */
export interface Heading {
  id?: string;
  title?: string;
  author?: string;
  family?: Line;
  /** The two sides, in either order: people write both. */
  size?: { readonly sides: readonly [number, number]; readonly line: number };
  width?: Line;
  height?: Line;
  /** Lines of words that are none of the above. The first serves as the title. */
  readonly prose: Line[];
}

const TEXT_FIELD = /^(id|title|author|family)\s*([:=]?[,;\t]|[:=])\s*(.*)$/is;
const BYLINE = /^by\s+/i;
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

export function titleOf({ title, prose }: Heading): string | undefined {
  return title ?? prose[0]?.text.replace(/^#+\s+/, "");
}

export function authorOf({ author, title, prose }: Heading): string | undefined {
  const byline = prose.slice(title ? 0 : 1).find(({ text }) => BYLINE.test(text));
  return author ?? byline?.text.replace(BYLINE, "");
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

export function hasSides([first, second]: readonly [number, number], columns: number, rows: number): boolean {
  return (first === columns && second === rows) || (first === rows && second === columns);
}

/** The size that a row of one or two plain numbers would state. */
export function sidesIn({ cells, isRun }: Row): [number, number] | undefined {
  const text = cells.map((cell) => cell.text).join(isRun ? "" : " ");
  const match = /^([1-9]\d*)(?: ([1-9]\d*))?$/.exec(text.trimEnd());
  return match ? [Number(match[1]), Number(match[2] ?? match[1])] : undefined;
}
