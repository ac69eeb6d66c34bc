import { SEA_CELL } from "../../model/cell-state.js";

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
