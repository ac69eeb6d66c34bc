import { LAND_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

/** The groups of land that have an open cell beside them. */
export function unfinishedLand({ roots, rootCount, state, exitCount }: GraderBoard): number[] {
  const unfinished: number[] = [];
  for (let index = 0; index < rootCount; index++) {
    if (state[roots[index]] === LAND_CELL && exitCount[roots[index]] > 0) unfinished.push(roots[index]);
  }
  return unfinished;
}
