// This folder serves the families in which an island's area is the sum of a fixed count of numbers.

import { LAND_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { cellArray, perPosition } from "../scratch.js";

/** Whether a group has all the numbers that an island takes. */
export function isNumbered(board: GraderBoard, root: number): boolean {
  return board.clueCount[root] === board.reasoning.numbersPerIsland;
}

/** How many more cells a numbered group takes. An unknown number takes up to `HUGE_AREA`. */
export function needOf(board: GraderBoard, root: number): number {
  return board.clueSum[root] === 0 ? HUGE_AREA : board.clueSum[root] - board.size[root];
}

/** Whether a group of land cannot stay as it is. */
export function mustGrow(board: GraderBoard, root: number): boolean {
  return board.clueCount[root] < board.reasoning.numbersPerIsland || board.size[root] < board.clueSum[root];
}

export function isStray(board: GraderBoard, root: number): boolean {
  return board.state[root] === LAND_CELL && board.clueCount[root] === 0;
}

/** For each open cell, the group that it would make as land. */
export interface Joins {
  /** The open cells that would join two or more groups. */
  readonly bridges: readonly number[];
  readonly size: Int32Array;
  readonly clueCount: Int32Array;
  readonly clueSum: Int32Array;
}

const joined = { size: cellArray(), clueCount: cellArray(), clueSum: cellArray() };

function landRoot({ state, rootOf }: GraderBoard, cell: number): number {
  return state[cell] === LAND_CELL ? rootOf[cell] : 0;
}

export const joinsOf = perPosition((board): Joins => {
  const { open, openCount, landSides, stride, size, clueCount, clueSum } = board;
  const bridges: number[] = [];
  for (let index = 0; index < openCount; index++) {
    const cell = open[index];
    if (landSides[cell] < 2) continue;
    // Repeats become 0, which is no root and has nothing to add.
    const a = landRoot(board, cell - stride);
    let b = landRoot(board, cell - 1);
    let c = landRoot(board, cell + 1);
    let d = landRoot(board, cell + stride);
    if (d === a || d === b || d === c) d = 0;
    if (c === a || c === b) c = 0;
    if (b === a) b = 0;
    if (a + b + c + d === (a || b || c || d)) continue;
    bridges.push(cell);
    joined.size[cell] = 1 + size[a] + size[b] + size[c] + size[d];
    joined.clueCount[cell] = clueCount[a] + clueCount[b] + clueCount[c] + clueCount[d];
    joined.clueSum[cell] = clueSum[a] + clueSum[b] + clueSum[c] + clueSum[d];
  }
  return { bridges, size: joined.size, clueCount: joined.clueCount, clueSum: joined.clueSum };
});
