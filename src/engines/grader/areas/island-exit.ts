import { LAND_CELL } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { isNumbered, mustGrow, needOf } from "./groups.js";

export const islandExit: Technique<{ group: Group; need?: number }> = {
  id: "island-exit",
  name: "An island's only exit",
  tier: "easy",
  description: "Land that must still grow, and has one open cell beside it, takes that cell.",
  find(board, findings) {
    const { roots, rootCount, state, exitCount, firstExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] === 1 && state[root] === LAND_CELL && mustGrow(board, root))
        findings.add(firstExit[root], LAND_CELL, root);
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), need: isNumbered(board, root) ? needOf(board, root) : undefined },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word({ group, need }, say) {
    const lack = group.clues.length === 0 ? "a number" : "a partner";
    const want = need === undefined ? `must join ${lack}` : `needs ${countOf(need, "more cell")}`;
    return `${say.group(group)} ${want} and has only one way out`;
  },
};
