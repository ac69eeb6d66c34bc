import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { capitalised, groupName, withWalls } from "../words.js";

export const seaExit: Technique = {
  id: "sea-exit",
  name: "The sea's only exit",
  tier: "easy",
  description: "Sea that is not yet the whole sea, and has one open cell beside it, flows through that cell.",
  find({ roots, rootCount, state, size, exitCount, firstExit, seaCount, seaTotal }, findings) {
    const wholeSea = Math.max(seaCount, seaTotal);
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] === 1 && state[root] === SEA_CELL && size[root] < wholeSea)
        findings.add(firstExit[root], SEA_CELL, root);
    }
  },
  explain(board, root) {
    const goal = board.size[root] < board.seaCount ? "join the rest of the sea" : `grow to ${board.seaTotal} cells`;
    return {
      why: `${capitalised(groupName(board, root))} must ${goal} and has only one way out`,
      restsOn: withWalls(board, board.cellsOf(root)),
    };
  },
};
