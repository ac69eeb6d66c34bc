// Data sets often give a whole square board on each line.
import { SkerryError } from "../../model/problem.js";
import type { Collector } from "../reading.js";
import type { Grid } from "./grid.js";
import { statesSize } from "./heading.js";

/** A grid whose one row is a whole board, cut into its rows. */
export function folded({ heading, rows: [row] }: Grid, collector: Collector): Grid {
  const side = Math.sqrt(row.cells.length);
  if (!Number.isInteger(side)) {
    const message = `This line has ${row.cells.length} cells, which do not make a square board.`;
    throw new SkerryError("wrong-size", message, collector.at(row.line));
  }
  const rows = Array.from({ length: side }, (_, at) => ({
    line: row.line,
    isRun: false,
    cells: row.cells.slice(at * side, (at + 1) * side),
  }));
  return { heading: { size: { sides: [side, side], line: row.line }, ...heading }, rows };
}

/** Warns where each row has as many cells as a square board, and the rows do not look like a board of their own. */
export function warnOfBoardLines({ heading, rows }: Grid, collector: Collector): void {
  if (collector.options.lines || statesSize(heading)) return;
  if (!rows.every(({ cells }) => cells.length >= 16 && Number.isInteger(Math.sqrt(cells.length)))) return;
  const [{ cells, isRun, line }] = rows;
  const isStrip = 4 * rows.length <= cells.length;
  if (!isStrip && !(isRun && cells.length > 16 && cells.length !== rows.length)) return;
  const side = Math.sqrt(cells.length);
  const message = `Each line was read as a row, but could be a whole board: this one has the ${cells.length} cells of a ${side}x${side}.`;
  collector.warn("board-lines", message, collector.at(line));
}
