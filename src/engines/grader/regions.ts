import { OFF_BOARD } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

/** The cells that can be walked to from `start` without stepping on `avoided` or a cell whose state is `wall`. */
export function regionOf(board: GraderBoard, start: number, wall: number, avoided = 0): number[] {
  const region = new Set([start]);
  for (const cell of region) {
    for (const side of board.sides) {
      const state = board.state[cell + side];
      if (state !== wall && state !== OFF_BOARD && cell + side !== avoided) region.add(cell + side);
    }
  }
  board.spend(4 * region.size);
  return [...region];
}

/** The regions between walls that hold a cell of the state `content`. */
export function regionsOf(board: GraderBoard, content: number, wall: number): number[][] {
  const seen = new Set<number>();
  const regions: number[][] = [];
  for (const root of board.roots.subarray(0, board.rootCount)) {
    if (board.state[root] !== content || seen.has(root)) continue;
    const region = regionOf(board, root, wall);
    for (const cell of region) seen.add(cell);
    regions.push(region);
  }
  return regions;
}
