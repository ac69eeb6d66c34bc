import { SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { FindingSink, Technique } from "../reasoning.js";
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

export const finishedIsland: Technique<{ group: Group }> = {
  id: "finished-island",
  name: "A finished island",
  tier: "easy",
  description: "An island that has its full area is surrounded by sea.",
  find: (board, findings) => surroundFinished(board, findings, HUGE_AREA),
  hasIndependentMoves: true,
  explain: (board, root) => ({ claim: { group: groupAt(board, root) }, restsOn: board.cellsOf(root) }),
  word: ({ group }, say) => `${say.group(group)} has all its ${group.size} cells`,
};
