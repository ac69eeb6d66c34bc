import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Group } from "../../../engines/grader/group.js";
import { groupAt } from "../../../engines/grader/group.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { withWalls } from "../../../engines/grader/surroundings.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import { hasTurned } from "./pieces.js";

/** Whether land is not yet an L, or is short of the number in its circle. */
export function isIncomplete(board: GraderBoard, root: number): boolean {
  return board.size[root] < board.clueSum[root] || !hasTurned(board, root);
}

export const lExit: Technique<{ group: Group }> = {
  id: "l-exit",
  name: "An unfinished L's only exit",
  tier: "easy",
  description: "Land that is not yet a whole L, and has one open cell beside it, takes that cell.",
  find(board, findings) {
    for (let index = 0; index < board.rootCount; index++) {
      const root = board.roots[index];
      if (board.exitCount[root] !== 1 || board.state[root] !== LAND_CELL) continue;
      if (isIncomplete(board, root)) findings.add(board.firstExit[root], LAND_CELL, root);
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root) },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word: ({ group }, say) => `${say.group(group)} is not yet a whole L and has only one way to grow`,
};
