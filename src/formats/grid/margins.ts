import { SkerryError } from "../../model/problem.js";
import type { Collector } from "../reading.js";
import { bareSizeIn, type Heading, lineAtOdds, statesSize } from "./heading.js";
import { BLANK, isVoid, type Row, spellsEmptyCell } from "./row.js";

type Rows = readonly Row[];

/** The most blank rows or columns that a stated size can take off one edge. */
const MAX_MARGIN = 2;
/** From this side up, a board that is all but square is rarer than a square one with padding. */
const MIN_SQUARE = 4;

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
  if (!rows.some(spellsEmptyCell) || !filled.every(isSolid)) return [rows];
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
 * size settles that; without one they are kept with a warning, unless the rest is square.
 */
export function settleMargins(rows: Rows, heading: Heading, collector: Collector): Rows {
  const width = rows[0].cells.length;
  const isBlankColumn = (col: number): boolean => rows.every(({ cells }) => cells.at(col)?.token === BLANK);
  const top = cutsWhile((count) => count < rows.length - 1 && isVoid(rows[count]));
  const bottom = cutsWhile((count) => count < rows.length - 1 && isVoid(rows[rows.length - 1 - count]));
  const right = cutsWhile((count) => isBlankColumn(-1 - count));
  if (top.length + bottom.length + right.length === 3) return rows;
  const cuts = top.flatMap((above) => bottom.flatMap((below) => right.map((beside) => ({ above, below, beside }))));
  if (!statesSize(heading)) {
    const [size, location] = [`${width}x${rows.length}`, collector.at(rows[0].line)];
    const isSquared = cuts.some(({ above, below, beside }) => width - beside === rows.length - above - below);
    if (isSquared && width !== rows.length && Math.min(width, rows.length) >= MIN_SQUARE) {
      const message = `A blank row or column at the edge keeps the grid from being square. Delete it, or write ${size} above the grid.`;
      throw new SkerryError("ambiguous-size", message, location);
    }
    const message = `A blank row or column at the edge was read as part of the grid. If it is not ${size}, delete that.`;
    collector.warn("blank-edge", message, location);
    return rows;
  }
  const fitting = cuts.filter(
    ({ above, below, beside }) => !lineAtOdds(heading, width - beside, rows.length - above - below),
  );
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
