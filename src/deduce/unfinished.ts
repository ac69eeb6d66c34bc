import { type Board, DRY } from "./board.js";

/** The groups of land that have an open cell beside them. */
export function unfinishedLand({ roots, rootCount, state, exitCount }: Board): number[] {
  const unfinished: number[] = [];
  for (let index = 0; index < rootCount; index++) {
    if (state[roots[index]] === DRY && exitCount[roots[index]] > 0) unfinished.push(roots[index]);
  }
  return unfinished;
}
