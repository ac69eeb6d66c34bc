import { EMPTY_TOKEN } from "../../model/tokens.js";
import type { Collector } from "../reading.js";
import { bareSizeIn, type Heading, lineAtOdds, statesSize } from "./heading.js";
import { BLANK, isVoid, type Row } from "./row.js";

type Rows = readonly Row[];

/** The most blank rows or columns that a stated size can take off one edge. */
const MAX_MARGIN = 2;

/**
 * A spreadsheet pads everything to one rectangle. Where the grid spells out its own empty cells, the blank ones are
 * that padding, and a row of them is a blank line. Otherwise they all belong to the grid.
 */
export function withoutPadding(rows: Rows): Rows[] {
  const pieces: Row[][] = [[]];
  for (const row of rows) {
    if (isVoid(row)) pieces.push([]);
    else pieces[pieces.length - 1].push(row);
  }
  const filled = pieces.filter((piece) => piece.length > 0);
  if (filled.length === 0) return [];
  const spellsEmpty = rows.some(({ cells }) => cells.some(({ token }) => token === EMPTY_TOKEN || token === "0"));
  if (!spellsEmpty || !filled.every(isSolid)) return [rows];
  return filled.map((piece) =>
    piece.map((row) => ({ ...row, cells: row.cells.filter(({ token }) => token !== BLANK) })),
  );
}

/** Whether the written cells form a rectangle with no blank in it, under a size line or not. */
function isSolid(rows: Rows): boolean {
  const shapes = rows.slice(bareSizeIn(rows)?.count).map(({ cells }) => {
    const first = cells.findIndex(({ token }) => token !== BLANK);
    const last = cells.findLastIndex(({ token }) => token !== BLANK);
    return cells.slice(first, last).some(({ token }) => token === BLANK) ? undefined : `${first}-${last}`;
  });
  return shapes.every((shape) => shape !== undefined && shape === shapes[0]);
}

/**
 * Where blank cells are the grid's own, a blank row or column at its edge may be one of them or may be padding. A stated
 * size settles that; without one they are kept, with a warning.
 */
export function settleMargins(rows: Rows, heading: Heading, collector: Collector): Rows {
  const width = rows[0].cells.length;
  const isBlankColumn = (col: number): boolean => rows.every(({ cells }) => cells.at(col)?.token === BLANK);
  const top = cutsWhile((count) => count < rows.length - 1 && isVoid(rows[count]));
  const bottom = cutsWhile((count) => count < rows.length - 1 && isVoid(rows[rows.length - 1 - count]));
  const right = cutsWhile((count) => isBlankColumn(-1 - count));
  if (top.length + bottom.length + right.length === 3) return rows;
  if (!statesSize(heading)) {
    const advice = `If it is not ${width}x${rows.length}, give its size on a line above it.`;
    const message = `A blank row or column at the edge was read as part of the grid. ${advice}`;
    collector.warn("blank-edge", message, collector.at(rows[0].line));
    return rows;
  }
  const fitting = top
    .flatMap((above) => bottom.flatMap((below) => right.map((beside) => ({ above, below, beside }))))
    .filter(({ above, below, beside }) => !lineAtOdds(heading, width - beside, rows.length - above - below));
  if (fitting.length !== 1) return rows;
  const [{ above, below, beside }] = fitting;
  return rows.slice(above, rows.length - below).map((row) => ({ ...row, cells: row.cells.slice(0, width - beside) }));
}

/** How many rows or columns could come off an edge: none, one, and so on while the next is blank. */
function cutsWhile(isBlank: (count: number) => boolean): number[] {
  const cuts = [0];
  while (cuts.length <= MAX_MARGIN && isBlank(cuts.length - 1)) cuts.push(cuts.length);
  return cuts;
}
