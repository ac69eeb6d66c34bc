// What the sea shows at a glance.

import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { poolAround } from "../around.js";
import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../groups.js";
import type { Technique } from "../reasoning.js";
import { squareAt } from "../squares.js";
import { withWalls } from "../surroundings.js";

export const avoidPool: Technique<{ corner: number }> = {
  id: "avoid-pool",
  tier: "easy",
  find({ open, openCount, state, stride, seaSides }, findings) {
    for (let index = 0; index < openCount; index++) {
      const corner = seaSides[open[index]] > 1 ? poolAround(state, stride, open[index]) : 0;
      if (corner !== 0) findings.add(open[index], LAND_CELL, corner);
    }
  },
  explain: (board, corner) => ({ claim: { corner }, restsOn: squareAt(board, corner) }),
  word: ({ corner }, say) => ({ key: "avoid-pool", args: { square: say.squares(corner) } }),
};

/** The sea is one body, so a group of it that is not yet all of it goes on through one of its exits. */
export function mustFlow({ size, seaCount, seaTotal }: GraderBoard, root: number): boolean {
  return size[root] < seaCount || size[root] < seaTotal;
}

export const seaExit: Technique<{ group: Group; total?: number }> = {
  id: "sea-exit",
  tier: "easy",
  find(board, findings) {
    const { roots, rootCount, state, exitCount, firstExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] === 1 && state[root] === SEA_CELL && mustFlow(board, root))
        findings.add(firstExit[root], SEA_CELL, root);
    }
  },
  explain: (board, root, { sea }) => ({
    claim: {
      group: groupAt(board, root, sea[0]),
      total: board.size[root] < board.seaCount ? undefined : board.seaTotal,
    },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word({ group, total }, say) {
    const args = { water: say.cells(group.at) };
    return total === undefined ? { key: "sea-exit", args } : { key: "sea-exit.total", args: { ...args, total } };
  },
};

/**
 * Walled in by sea, a cell as land would be an island of one cell with no clue, which no family has. Walled in by land,
 * it would as sea be cut off from the sea that there is.
 */
export const walledCell: Technique<{ bySea: boolean }> = {
  id: "walled-cell",
  tier: "easy",
  find({ open, openCount, state, stride, seaSides, landSides, seaCount }, findings) {
    for (let index = 0; index < openCount; index++) {
      const cell = open[index];
      if (state[cell - 1] === OPEN || state[cell + 1] === OPEN) continue;
      if (state[cell - stride] === OPEN || state[cell + stride] === OPEN) continue;
      if (landSides[cell] === 0) findings.add(cell, SEA_CELL, cell);
      else if (seaSides[cell] === 0 && seaCount > 0) findings.add(cell, LAND_CELL, cell);
    }
  },
  explain: (board, cell, { sea }) => ({ claim: { bySea: sea.length > 0 }, restsOn: withWalls(board, [cell]) }),
  word: ({ bySea }) => ({ key: bySea ? "walled-cell" : "landlocked", args: {} }),
};
