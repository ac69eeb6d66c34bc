// What the cells round a cell show.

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

/** By the cells of its ring that are not land, a bit each: what land in a cell adds to the Euler characteristic of the rest. */
export const EULER_CHANGE = Int8Array.from({ length: 256 }, (_, free) => {
  const twice = free | (free << 8);
  let change = -1;
  for (let side = 0; side < 8; side += 2) if ((twice >> side) & 1 && ((twice >> side) & 7) !== 7) change++;
  return change;
});
