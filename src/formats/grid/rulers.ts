// Rulers are the numbers or letters along a grid's edges that name its rows and columns.
import type { Collector } from "../reading.js";
import { type Grid, lineAtOdds, statesSize } from "./heading.js";
import { BLANK, isClean, isVoid, type Row, type RowCell } from "./row.js";

/** No chart with a solution has 1, 2 and 3 side by side, so a count that gets this far is not made of clues. */
const SURE = 3;

/** The place in a count of a label such as `3`, `3:`, `r3` or `C`. */
function placeOf({ text, token }: RowCell): number {
  if (/^[a-z][:.)]?$/i.test(text)) return Number.parseInt(text[0], 36) - 9;
  return Number(/^(?:\p{L}{1,8}[ _]?)?(\d{1,3})[:.)]?$/u.exec(text)?.[1] ?? (token || undefined));
}

/** Whether the cells count from 0, 1 or A up to `least` or more, forwards or backwards. */
function counts(cells: readonly RowCell[], least: number): boolean {
  if (cells.length < 2) return false;
  const [first, last] = [placeOf(cells[0]), placeOf(cells[cells.length - 1])];
  if (!(Math.min(first, last) <= 1 && Math.max(first, last) >= least)) return false;
  return cells.every((cell, at) => placeOf(cell) === first + (first < last ? at : -at));
}

function isWritten({ token }: RowCell): boolean {
  return token !== BLANK;
}

/** How many columns a row names, or 0 if it is no ruler. Anything may stand in its corner. */
export function columnsNamedBy({ cells }: Row, least = SURE): number {
  const written = cells.slice(cells.findIndex(isWritten), cells.findLastIndex(isWritten) + 1);
  return [written, written.slice(1)].find((labels) => counts(labels, least))?.length ?? 0;
}

interface Peeled {
  /** Those within the rulers. */
  readonly rows: readonly Row[];
  /** How many of the two sides have a ruler. */
  readonly sides: number;
  /** Whether there is a label for each column. */
  readonly fits: boolean;
}

/** `least` is for the top and the left. */
function peel(all: readonly Row[], least: number): Peeled {
  const [top, bottom] = [columnsNamedBy(all[0], least), columnsNamedBy(all[all.length - 1])];
  const body = all.slice(top ? 1 : 0, bottom ? -1 : undefined);
  const column = (col: number): RowCell[] => body.flatMap(({ cells }) => cells.at(col) ?? []);
  const [left, right] = [counts(column(0), least), counts(column(-1), SURE)];
  const rows = cut(body, left ? 1 : 0, right ? -1 : undefined);
  const width = rows[0]?.cells.length;
  const fits = width > 0 && [top, bottom].every((named) => named === 0 || named === width);
  return { rows, sides: Number(top + bottom > 0) + Number(left || right), fits };
}

function cut(rows: readonly Row[], start: number, end?: number): Row[] {
  return rows.map((row) => ({ ...row, cells: row.cells.slice(start, end) }));
}

/** A table with an empty corner and a ruler from there each way, wherever it stands in a spreadsheet. */
function peelFromCorner(all: readonly Row[]): Peeled | undefined {
  const rows = all.filter((row) => !isVoid(row));
  if (rows.length < 2 || !columnsNamedBy(rows[0], 1)) return undefined;
  const { cells, isDelimited } = rows[0];
  const [start, end] = [cells.findIndex(isWritten) - 1, cells.findLastIndex(isWritten) + 1];
  const isOutside = (cell: RowCell, col: number): boolean => isWritten(cell) && (col < start || col >= end);
  if (isDelimited && (start < 0 || rows.some((row) => row.cells.some(isOutside)))) return undefined;
  const peeled = peel(isDelimited ? cut(rows, start, end) : rows, 1);
  return peeled.sides === 2 && peeled.fits ? peeled : undefined;
}

/** The grid without its rulers, unless it has the stated size with them. */
export function withoutRulers(grid: Grid, collector: Collector): Grid {
  const { heading, rows: all } = grid;
  const [{ cells, line }] = all;
  const isEven = all.every((row) => row.cells.length === cells.length);
  if (isEven && statesSize(heading) && !lineAtOdds(heading, cells.length, all.length)) return grid;
  const { rows, sides, fits } = (isEven && cells[0].token ? undefined : peelFromCorner(all)) ?? peel(all, SURE);
  if (sides === 0 || !rows[0]?.cells.length) return grid;
  if (!fits) {
    const message = "The labels along an edge do not match the columns, so they were read as cells.";
    collector.warn("numbered-edge", message, collector.at(line));
    return grid;
  }
  if (statesSize(heading)) return { heading, rows };
  // Every row and column has a label, so a blank one at the edge is not padding.
  if (sides === 2) return { heading: { ...heading, size: { sides: [rows[0].cells.length, rows.length], line } }, rows };
  if (all.every(isClean)) {
    const advice = `If they are clues, write ${cells.length}x${all.length} above the grid.`;
    collector.warn("numbered-edge", `The numbers along an edge were read as labels. ${advice}`, collector.at(line));
  }
  return { heading, rows };
}
