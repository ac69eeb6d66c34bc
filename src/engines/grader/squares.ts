import { LAND_CELL, OFF_BOARD, OPEN, SEA_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

/** A 2x2 square is known by its top left cell. */
export function squareAt({ stride }: GraderBoard, corner: number): number[] {
  return [corner, corner + 1, corner + stride, corner + stride + 1];
}

export function openCellsOfSquare(board: GraderBoard, corner: number): number[] {
  return squareAt(board, corner).filter((cell) => board.state[cell] === OPEN);
}

/** The squares that have no land yet, and so must get some. */
export function landlessSquares({ state, stride, length }: GraderBoard): number[] {
  const corners: number[] = [];
  for (let corner = stride + 1; corner < length - 2 * stride; corner++) {
    const states = state[corner] | state[corner + 1] | state[corner + stride] | state[corner + stride + 1];
    // Land and the edge share the one bit that open cells and sea lack.
    if ((states & LAND_CELL & OFF_BOARD) === 0) corners.push(corner);
  }
  return corners;
}

/** The corner of a square whose three cells other than `cell` are sea, or 0. */
export function poolAround(state: Int32Array, stride: number, cell: number): number {
  const left = state[cell - 1] === SEA_CELL;
  const right = state[cell + 1] === SEA_CELL;
  if (!left && !right) return 0;
  if (state[cell - stride] === SEA_CELL) {
    if (left && state[cell - stride - 1] === SEA_CELL) return cell - stride - 1;
    if (right && state[cell - stride + 1] === SEA_CELL) return cell - stride;
  }
  if (state[cell + stride] === SEA_CELL) {
    if (left && state[cell + stride - 1] === SEA_CELL) return cell - 1;
    if (right && state[cell + stride + 1] === SEA_CELL) return cell;
  }
  return 0;
}
