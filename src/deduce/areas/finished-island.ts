import { WET } from "../board.js";
import type { Technique } from "../reasoning.js";
import { capitalised, groupName } from "../words.js";
import { isNumbered } from "./groups.js";

export const finishedIsland: Technique = {
  id: "finished-island",
  name: "A finished island",
  tier: "easy",
  description: "An island that has its full area is surrounded by sea.",
  find(board, findings) {
    const { roots, rootCount, size, clueSum, exitCount } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (size[root] === clueSum[root] && exitCount[root] > 0 && isNumbered(board, root))
        findings.addAround(board, root, WET);
    }
  },
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} has all its ${board.size[root]} cells`,
    restsOn: board.cellsOf(root),
  }),
};
