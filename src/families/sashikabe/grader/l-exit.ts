import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { capitalised, groupName, withWalls } from "../../../engines/grader/words.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import { hasTurned } from "./pieces.js";

/** Whether land is not yet an L, or is short of the number in its circle. */
export function isIncomplete(board: GraderBoard, root: number): boolean {
  return board.size[root] < board.clueSum[root] || !hasTurned(board, root);
}

export const lExit: Technique = {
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
    why: `${capitalised(groupName(board, root))} is not yet a whole L and has only one way to grow`,
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
};
