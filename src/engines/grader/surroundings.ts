import { LAND_CELL, OFF_BOARD, OPEN } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

export function neighboursOf(board: GraderBoard, cells: readonly number[]): number[] {
  board.spend(4 * cells.length);
  const beside = new Set(cells.flatMap((cell) => board.sides.map((side) => cell + side)));
  for (const cell of cells) beside.delete(cell);
  return [...beside].filter((cell) => board.state[cell] !== OFF_BOARD);
}

/** Some cells and the settled cells that hem them in. */
export function withWalls(board: GraderBoard, cells: readonly number[]): number[] {
  return [...cells, ...neighboursOf(board, cells).filter((cell) => board.state[cell] !== OPEN)];
}

/** The roots of the land beside some cells. */
export function landBeside(board: GraderBoard, cells: readonly number[]): number[] {
  const land = neighboursOf(board, cells).filter((cell) => board.state[cell] === LAND_CELL);
  return [...new Set(land.map((cell) => board.rootOf[cell]))];
}

export function cellsOfAll(board: GraderBoard, roots: readonly number[]): number[] {
  return roots.flatMap((root) => board.cellsOf(root));
}
