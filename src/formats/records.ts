import { type Clue, MAX_SIDE, type Size } from "../model/chart.js";
import { attempt, type Location, SkerryError } from "../model/problem.js";
import { EMPTY_TOKEN, faceOf } from "../model/tokens.js";
import { familyCalled, inferFamily } from "./family.js";
import { isObject, type JsonDocument, type JsonObject, locator, parseJson } from "./json.js";
import { requireBoardSize } from "./limits.js";
import { type Field, fieldsOf, isBlankOrComment, type Line } from "./lines.js";
import { findLink, readLink } from "./links.js";
import { type Collector, credits, quote, type UnnamedChart } from "./reading.js";
import { readMatrix } from "./text.js";

/** Where a value stands in the record's text; the record's own place if that is not known. */
type Find = (value: unknown, offset?: number) => Location;

/** One `{"id", "family", "rows"}` a line. */
export function readJsonLines(lines: Iterable<Line>, collector: Collector): void {
  for (const line of lines) {
    if (isBlankOrComment(line)) continue;
    const parsed = attempt(() => parseJson(line.text, collector.at(line.number)));
    const find: Find = (value, offset = 0) => {
      const start = value === undefined ? -1 : line.text.indexOf(JSON.stringify(value));
      return collector.at(line.number, start < 0 ? 1 : start + offset + 1);
    };
    if (parsed instanceof SkerryError) collector.reject(parsed);
    else {
      collector.warnings.push(...parsed.warnings);
      addRecord(parsed.value, line.number, find, collector);
    }
  }
}

/** The same records as one JSON document: an array of them, or just one. */
export function readRecordDocument(
  text: string,
  { value, chartOffsets, warnings }: JsonDocument,
  collector: Collector,
): void {
  collector.warnings.push(...warnings);
  const locate = locator(text, collector.at(1));
  let objects = 0;
  for (const record of Array.isArray(value) && !isMatrix(value) ? value : [value]) {
    const location = locate(isObject(record) ? (chartOffsets[objects++] ?? 0) : (chartOffsets[objects] ?? 0));
    addRecord(record, location.line ?? 1, () => location, collector);
  }
}

function isMatrix(value: unknown): value is unknown[][] {
  const isRow = (row: unknown): boolean =>
    Array.isArray(row) && row.length > 0 && row.every((cell) => cell === null || typeof cell !== "object");
  return Array.isArray(value) && value.length > 0 && value.every(isRow);
}

function addRecord(value: unknown, line: number, find: Find, collector: Collector): void {
  // A matrix or a link may stand for a record that holds just that.
  const record = isMatrix(value) ? { grid: value } : typeof value === "string" ? { link: value } : value;
  if (!isObject(record)) {
    const message = 'A chart must be an object with "id", "family" and "rows".';
    collector.reject(new SkerryError("bad-record", message, find(undefined)));
    return;
  }
  const id = typeof record.id === "string" || typeof record.id === "number" ? `${record.id}` : "";
  collector.add(line, () => readRecord(record, line, find, collector), id || undefined, record.marks);
}

function readRecord(record: JsonObject, line: number, find: Find, collector: Collector): UnnamedChart {
  const matrix = [record.rows, record.grid].find(isMatrix);
  const link = Array.isArray(record.rows) ? undefined : linkIn(record, line);
  const named = credits(record.title, record.author);
  if (link) return { ...readLink(link, line, collector), ...named };
  const solution = record.solution == null ? {} : { solution: stringsIn(record, "solution", find) };
  const family = typeof record.family === "string" ? record.family : record.family ? JSON.stringify(record.family) : "";
  if (matrix) return { ...readMatrix(matrix, family, line, collector), ...named, ...solution };
  const { clues, ...size } = readRows(stringsIn(record, "rows", find), find);
  const { id } = family ? familyCalled(family, find(undefined)) : inferFamily(collector, clues, find(undefined));
  return { family: id, ...size, ...named, clues, ...solution };
}

/** The first value that is a puzzle link and nothing more, whatever its key. */
function linkIn(record: JsonObject, line: number): Field | undefined {
  const texts = Object.values(record).filter((value) => typeof value === "string");
  const text = texts.find((text) => findLink({ text, number: line })?.text === text.trim());
  return text === undefined ? undefined : { text: text.trim(), column: 1 };
}

function stringsIn(record: JsonObject, key: string, find: Find): string[] {
  const value = record[key];
  if (Array.isArray(value) && value.every((row) => typeof row === "string")) return value;
  throw new SkerryError("bad-record", `"${key}" must be a list of strings, one a row.`, find(key));
}

function readRows(rows: readonly string[], find: Find): Size & { clues: Clue[] } {
  const size = { width: fieldsOf(rows[0] ?? "").length, height: rows.length };
  if (size.width === 0 || Math.max(size.width, size.height) > MAX_SIDE) requireBoardSize(size, find("rows"));
  const clues: Clue[] = [];
  rows.forEach((text, row) => {
    const fields = fieldsOf(text);
    if (fields.length !== size.width) {
      const message = `Row ${row + 1} has ${fields.length} cells, but row 1 has ${size.width}.`;
      throw new SkerryError("ragged-grid", message, find(text));
    }
    fields.forEach(({ text: token, column }, col) => {
      if (token === EMPTY_TOKEN) return;
      const face = faceOf(token);
      if (!face)
        throw new SkerryError("bad-token", `${quote(token)} in row ${row + 1} is not a clue.`, find(text, column));
      clues.push({ row, col, ...face });
    });
  });
  return { ...size, clues };
}
