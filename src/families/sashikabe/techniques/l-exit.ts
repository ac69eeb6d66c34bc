import { type Board, DRY } from "../../../deduce/board.js";
import type { Technique } from "../../../deduce/reasoning.js";
import { capitalised, groupName, withWalls } from "../../../deduce/words.js";
import { hasTurned } from "./pieces.js";

/** Whether land is not yet an L, or is short of the number in its circle. */
export function isIncomplete(board: Board, root: number): boolean {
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
      if (board.exitCount[root] !== 1 || board.state[root] !== DRY) continue;
      if (isIncomplete(board, root)) findings.add(board.firstExit[root], DRY, root);
    }
  },
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} is not yet a whole L and has only one way to grow`,
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
};
