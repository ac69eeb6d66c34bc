import { SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import type { FindingSink, Technique } from "../reasoning.js";
import { capitalised, groupName } from "../words.js";
import { isNumbered } from "./groups.js";

/** Reports the sea round each finished island of at most `largest` cells. */
export function surroundFinished(board: GraderBoard, findings: FindingSink, largest: number): void {
  const { roots, rootCount, size, clueSum, exitCount } = board;
  for (let index = 0; index < rootCount; index++) {
    const root = roots[index];
    if (size[root] !== clueSum[root] || size[root] > largest || exitCount[root] === 0) continue;
    if (isNumbered(board, root)) findings.addAround(board, root, SEA_CELL);
  }
}

export const finishedIsland: Technique = {
  id: "finished-island",
  name: "A finished island",
  tier: "easy",
  description: "An island that has its full area is surrounded by sea.",
  find: (board, findings) => surroundFinished(board, findings, HUGE_AREA),
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} has all its ${board.size[root]} cells`,
    restsOn: board.cellsOf(root),
  }),
};
