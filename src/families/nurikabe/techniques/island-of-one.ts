import { WET } from "../../../deduce/board.js";
import type { Technique } from "../../../deduce/reasoning.js";
import { nameOf } from "../../../deduce/words.js";

export const islandOfOne: Technique = {
  id: "island-of-one",
  name: "An island of 1",
  tier: "easy",
  description: "A 1 is a whole island, so the cells beside it are sea.",
  find(board, findings) {
    const { roots, rootCount, size, clueSum, exitCount } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (clueSum[root] === 1 && size[root] === 1 && exitCount[root] > 0) findings.addAround(board, root, WET);
    }
  },
  explain: (board, root) => ({ why: `The 1 at ${nameOf(board, root)} is a whole island`, restsOn: [root] }),
};
