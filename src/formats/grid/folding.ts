// Data sets often give a whole square board on each line.
import { SkerryError } from "../../model/problem.js";
import { MAX_FIELDS } from "../lines.js";
import type { Collector } from "../reading.js";
import { type Grid, statesSize } from "./heading.js";
import { unquote } from "./row.js";

function isBoard(field: string): boolean {
  const isSquare = /^[\d.?_-]{16,}$/.test(field) && Number.isInteger(Math.sqrt(field.length));
  return isSquare && 2 * field.replace(/[0._-]/g, "").length < field.length;
}

/** The board in a line of a table, if one field is a whole one, and the first field that could be its title. */
export function splitBoardField(text: string): { board: string; title?: string } | undefined {
  const fields = text.split(/[,;\t]/, MAX_FIELDS).flatMap((field) => unquote(field.trim()) || []);
  const board = fields.find(isBoard);
  return board && fields.length > 1 ? { board, title: fields.find((field) => /\p{L}/u.test(field)) } : undefined;
}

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
  return { heading: { size: { sides: [side, side], line: row.line, isGuess: true }, ...heading }, rows };
}

/** For rows that each have as many cells as a square board, and do not look like a board of their own. */
export function doubtBoardLines({ heading, rows }: Grid, collector: Collector): void {
  if (collector.options.lines || statesSize(heading)) return;
  if (!rows.every(({ cells }) => cells.length >= 16 && Number.isInteger(Math.sqrt(cells.length)))) return;
  const [{ cells, isRun, line }] = rows;
  const isStrip = 4 * rows.length <= cells.length;
  if (!isStrip && !(isRun && cells.length > 16 && cells.length !== rows.length)) return;
  const side = Math.sqrt(cells.length);
  const doubt = `could be a whole board: this one has the ${cells.length} cells of a ${side}x${side}.`;
  if (isStrip && isRun) throw new SkerryError("board-lines", `Each line ${doubt}`, collector.at(line));
  collector.warn("board-lines", `Each line was read as a row, but ${doubt}`, collector.at(line));
}
