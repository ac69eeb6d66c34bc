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
  /** The open cells that would join two or more groups. Only theirs are the three counts. */
  readonly bridges: readonly number[];
  readonly size: Int32Array;
  readonly clueCount: Int32Array;
  readonly clueSum: Int32Array;
  /** The groups with a number that an island would take with the cell: 0, a root, `claimOf` two, or `CROWDED`. */
  readonly claims: Int32Array;
}

const CROWDED = -1;
const ROOT_BITS = 14;
const ROOT_MASK = 2 ** ROOT_BITS - 1;

export function claimOf(root: number, other: number): number {
  return root < other ? (root << ROOT_BITS) | other : (other << ROOT_BITS) | root;
}

/** The one group other than `root` in a claim: 0 if there is none, negative if there are several. */
export function rivalIn(claim: number, root: number): number {
  const [low, high] = [claim >> ROOT_BITS, claim & ROOT_MASK];
  if (high === root) return low;
  return low === 0 || low === root ? high : CROWDED;
}

const joined = { size: cellArray(), clueCount: cellArray(), clueSum: cellArray(), claims: cellArray() };
const groupCounts = cellArray();

function addToExits({ exits, nextExit, size, clueCount, clueSum }: GraderBoard, root: number): void {
  const { claims } = joined;
  for (let exit = exits[root]; exit !== 0; exit = nextExit[exit]) {
    const cell = exit >> 2;
    const isFirst = groupCounts[cell]++ === 0;
    joined.size[cell] = size[root] + (isFirst ? 1 : joined.size[cell]);
    joined.clueCount[cell] = clueCount[root] + (isFirst ? 0 : joined.clueCount[cell]);
    joined.clueSum[cell] = clueSum[root] + (isFirst ? 0 : joined.clueSum[cell]);
    if (clueCount[root] > 0) claims[cell] = claims[cell] >> ROOT_BITS === 0 ? claimOf(claims[cell], root) : CROWDED;
  }
}

export const joinsOf = perPosition((board): Joins => {
  const { open, openCount, roots, rootCount, state } = board;
  const { size, clueCount, clueSum, claims } = joined;
  for (let index = 0; index < openCount; index++) groupCounts[open[index]] = claims[open[index]] = 0;
  for (let index = 0; index < rootCount; index++)
    if (state[roots[index]] === LAND_CELL) addToExits(board, roots[index]);
  const bridges: number[] = [];
  for (let index = 0; index < openCount; index++) if (groupCounts[open[index]] > 1) bridges.push(open[index]);
  return { bridges, size, clueCount, clueSum, claims };
});
