import { SEA_CELL } from "../../../model/cell-state.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";

export const seaExit: Technique<{ group: Group; total?: number }> = {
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
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), total: board.size[root] < board.seaCount ? undefined : board.seaTotal },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word({ group, total }, say) {
    const goal = total === undefined ? "join the rest of the sea" : `grow to ${total} cells`;
    return `${say.group(group)} must ${goal} and has only one way out`;
  },
};
