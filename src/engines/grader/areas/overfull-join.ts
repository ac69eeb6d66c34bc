import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { cellsOfAll, groupNames, landBeside, nameOf } from "../words.js";
import { joinsOf } from "./groups.js";

export const overfullJoin: Technique = {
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
    const island = `an island of ${size[cell]} cells where ${clueSum[cell]} are allowed`;
    return {
      why: `Land at ${nameOf(board, cell)} would join ${groupNames(board, roots)} into ${island}`,
      restsOn: cellsOfAll(board, roots),
    };
  },
};
