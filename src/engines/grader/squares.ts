import { LAND_CELL, OFF_BOARD, OPEN } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

/** A 2x2 square is known by its top left cell. */
export function squareAt({ stride }: GraderBoard, corner: number): number[] {
  return [corner, corner + 1, corner + stride, corner + stride + 1];
}

export function openCellsOfSquare(board: GraderBoard, corner: number): number[] {
  return squareAt(board, corner).filter((cell) => board.state[cell] === OPEN);
}

/** Whether a square lies on the board and has no land yet, so that it must get some. */
export function isLandless({ state, stride }: GraderBoard, corner: number): boolean {
  const states = state[corner] | state[corner + 1] | state[corner + stride] | state[corner + stride + 1];
  // Land and the edge share the one bit that open cells and sea lack.
  return (states & LAND_CELL & OFF_BOARD) === 0;
}

export function landlessSquares(board: GraderBoard): number[] {
  const { stride, length } = board;
  const corners: number[] = [];
  for (let corner = stride + 1; corner < length - 2 * stride; corner++)
    if (isLandless(board, corner)) corners.push(corner);
  return corners;
}
