import { SEA_CELL } from "../../../model/cell-state.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { cellsOfAll, landBeside } from "../surroundings.js";
import { joinsOf } from "./groups.js";

export const overfullJoin: Technique<{ groups: Group[]; size: number; allowed: number }> = {
  id: "overfull-join",
  name: "A join that is too large",
  tier: "easy",
  description: "A cell that would join land into an island larger than its numbers allow is sea.",
  find(board, findings) {
    const { bridges, size, clueCount, clueSum } = joinsOf(board);
    for (const cell of bridges) {
      if (clueCount[cell] !== board.reasoning.numbersPerIsland || clueSum[cell] === 0) continue;
      if (size[cell] > clueSum[cell]) findings.add(cell, SEA_CELL, cell);
    }
  },
  explain(board, cell) {
    const roots = landBeside(board, [cell]);
    const { size, clueSum } = joinsOf(board);
    return {
      claim: { groups: roots.map((root) => groupAt(board, root)), size: size[cell], allowed: clueSum[cell] },
      restsOn: cellsOfAll(board, roots),
    };
  },
  word: ({ groups, size, allowed }, say, { sea }) =>
    `land at ${say.cells(sea)} would join ${say.groups(groups)} into an island of ${size} cells that may have only ${allowed}`,
};
