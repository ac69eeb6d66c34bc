import { CsvError, parse } from "csv-parse/browser/esm/sync";
import { SEA } from "../../model/chart.js";
import { EMPTY_TOKEN } from "../../model/tokens.js";
import { type Field, fieldsOf, type Line, MAX_FIELDS } from "../lines.js";
import type { Alphabet } from "./alphabet.js";

/** An empty cell between two delimiters. */
export const BLANK = "";

export interface RowCell extends Field {
  /** The standard token, BLANK, or nothing if the text is no cell. */
  readonly token: string | undefined;
}

/** A line, split into cells in the way that suits it best. */
export interface Row {
  readonly line: number;
  readonly cells: readonly RowCell[];
  /** Whether it has no separators, and so was split into characters. */
  readonly isRun: boolean;
  /** Whether it was split at a delimiter, as a spreadsheet's rows are. */
  readonly isDelimited?: boolean;
  /** Whether it has a `|`, as a drawn table's rows do. */
  readonly hasBars?: boolean;
}

const DELIMITERS = [";", ",", "|", "\t"];
const MAX_QUOTED_LENGTH = 8 * MAX_FIELDS;

/** Full-width characters as ASCII. Columns do not move. */
export function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** The first splitting that gives nothing but cells or, failing that, the one that gives the most. */
export function splitRow({ text, number }: Line, alphabet: Alphabet): Row {
  const rowOf = (fields: readonly Field[], isRun = false): Row => ({
    line: number,
    isRun,
    hasBars: text.includes("|"),
    cells: fields.map(({ text, column }) => ({ text, column, token: text ? alphabet.tokenFor(text) : BLANK })),
  });
  const tried: Row[] = [];
  for (const delimiter of DELIMITERS) {
    if (!text.includes(delimiter)) continue;
    const row = { ...rowOf(delimitedFields(text, delimiter)), isDelimited: true };
    if (isClean(row)) return row;
    tried.push(row);
  }
  // A row that a spreadsheet kept in one cell comes back quoted, or padded with delimiters.
  // Bars with no empty cell between them may be a frame round the row.
  const words = fieldsOf(text, /\|\s*\|/.test(text) ? /[^\s",;]+/g : /[^\s",;|]+/g);
  const spaced =
    words.length === 1 ? rowOf(charactersOf(words[0]), true) : rowOf(words.length > 0 ? words : fieldsOf(text));
  // Unless that gives nothing but cells, it must not break up a spreadsheet's cell of words, nor join two cells.
  const isOneCell = !/[^\s",;]\s*[,;]+\s*[^\s",;]/.test(text) && (isClean(spaced) || !/\p{L}\/?\p{L}/u.test(text));
  if (tried.length === 0 || isOneCell) tried.push(spaced);
  return tried.reduce((best, row) => (isClean(row) || cellsFound(row) > cellsFound(best) ? row : best));
}

export function isClean({ cells }: Row): boolean {
  return cells.every(({ token }) => token !== undefined);
}

export function spellsEmptyCell({ cells }: Row): boolean {
  return cells.some(({ token }) => token === EMPTY_TOKEN || token === "0");
}

export function isShaded({ cells }: Row): boolean {
  return cells.some(({ token }) => token === SEA);
}

/** Whether the row is nothing but delimiters. */
export function isVoid({ cells }: Row): boolean {
  return cells.every(({ token }) => token === BLANK);
}

function cellsFound({ cells }: Row): number {
  return cells.filter(({ token }) => token).length;
}

function charactersOf({ text, column }: Field): Field[] {
  return fieldsOf(text, /./gsu).map((field) => ({ text: field.text, column: field.column + column - 1 }));
}

function delimitedFields(text: string, delimiter: string): Field[] {
  const ended = text + delimiter;
  let start = 0;
  const fields = valuesOf(text, delimiter).map((value): Field => {
    // The parser tells no columns, and a quoted value may hold the delimiter.
    const end = ended.indexOf(delimiter, Math.max(start, text.indexOf(value, start)) + value.length);
    const column = end - text.slice(start, end).trimStart().length + 1;
    start = end + 1;
    return { text: unquote(value.trim()), column };
  });
  const isFramed = delimiter === "|" && fields.length > 2 && !fields[0].text && !fields.at(-1)?.text;
  return isFramed ? fields.slice(1, -1) : fields;
}

/** A line that is no CSV is split at every delimiter, so that the cell with the stray quote gets the blame. */
function valuesOf(text: string, delimiter: string): string[] {
  const parts = text.split(delimiter, MAX_FIELDS);
  // The parser is slow, and has nothing to add without quotes or on a line that is too long for a row.
  if (!text.includes('"') || text.length > MAX_QUOTED_LENGTH) return parts;
  try {
    return parse(text, { delimiter, ltrim: delimiter !== "\t" })[0];
  } catch (error) {
    if (error instanceof CsvError) return parts;
    throw error;
  }
}

/** Also takes off the marks that keep a spreadsheet from reading a cell as a formula. */
export function unquote(text: string): string {
  const quoted = /^=?"(.*)"$/s.exec(text);
  return (quoted ? quoted[1].replaceAll('""', '"').trim() : text).replace(/^'(?=[^']*$)/, "");
}
