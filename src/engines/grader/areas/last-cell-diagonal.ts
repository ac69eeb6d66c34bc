import { OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { isNumbered } from "./groups.js";

export const lastCellDiagonal: Technique<{ group: Group; ends: number[] }> = {
  id: "last-cell-diagonal",
  name: "The diagonal of a last choice",
  tier: "easy",
  description: "When an island's last cell is one of two, a cell beside both is sea.",
  find(board, findings) {
    const { roots, rootCount, state, sides, stride, size, clueSum, exitCount, firstExit, lastExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] !== 2 || size[root] + 1 !== clueSum[root] || !isNumbered(board, root)) continue;
      for (let side = 0; side < 4; side++) {
        const cell = firstExit[root] + sides[side];
        const gap = Math.abs(cell - lastExit[root]);
        if (state[cell] === OPEN && (gap === 1 || gap === stride)) findings.add(cell, SEA_CELL, root);
      }
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), ends: [board.firstExit[root], board.lastExit[root]] },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word: ({ group, ends }, say, { sea }) =>
    `${say.group(group)} ends at ${say.cells(ends, "or")}, and either way borders ${say.cells(sea)}`,
};
