// This folder serves the families in which an island's area is the sum of a fixed count of numbers.

import { LAND_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { perPosition } from "../scratch.js";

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

/** The group that the cell last weighed would make as land. */
const joined = { size: 0, clueCount: 0, clueSum: 0 };

function landRoot({ state, rootOf }: GraderBoard, cell: number): number {
  return state[cell] === LAND_CELL ? rootOf[cell] : 0;
}

/** Fills in `joined` for an open cell, and says whether it would join two or more groups. */
function weighJoin(board: GraderBoard, cell: number): boolean {
  const { stride, size, clueCount, clueSum } = board;
  // Repeats become 0, which is no root and has nothing to add.
  const a = landRoot(board, cell - stride);
  let b = landRoot(board, cell - 1);
  let c = landRoot(board, cell + 1);
  let d = landRoot(board, cell + stride);
  if (d === a || d === b || d === c) d = 0;
  if (c === a || c === b) c = 0;
  if (b === a) b = 0;
  joined.size = 1 + size[a] + size[b] + size[c] + size[d];
  joined.clueCount = clueCount[a] + clueCount[b] + clueCount[c] + clueCount[d];
  joined.clueSum = clueSum[a] + clueSum[b] + clueSum[c] + clueSum[d];
  return a + b + c + d !== (a || b || c || d);
}

function isCrowded({ reasoning }: GraderBoard): boolean {
  return joined.clueCount > reasoning.numbersPerIsland;
}

function isOverfull({ reasoning }: GraderBoard): boolean {
  return joined.clueCount === reasoning.numbersPerIsland && joined.clueSum > 0 && joined.size > joined.clueSum;
}

/** Whether land at an open cell would give an island too many numbers or too many cells. */
export function isBarred(board: GraderBoard, cell: number): boolean {
  weighJoin(board, cell);
  return isCrowded(board) || isOverfull(board);
}

/** The open cells that would join groups into an island with too many numbers, and with too many cells. */
export const barredJoinsOf = perPosition((board): Record<"crowded" | "overfull", readonly number[]> => {
  const { open, openCount, landSides } = board;
  const crowded: number[] = [];
  const overfull: number[] = [];
  for (let index = 0; index < openCount; index++) {
    const cell = open[index];
    if (landSides[cell] < 2 || !weighJoin(board, cell)) continue;
    if (isCrowded(board)) crowded.push(cell);
    else if (isOverfull(board)) overfull.push(cell);
  }
  return { crowded, overfull };
});
