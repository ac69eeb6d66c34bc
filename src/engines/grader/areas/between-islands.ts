import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { cellsOfAll, clueName, cluesOf, landBeside, listOf, nameOf } from "../words.js";
import { joinsOf } from "./groups.js";

export const betweenIslands: Technique = {
  id: "between-islands",
  name: "A cell between islands",
  tier: "easy",
  description: "A cell that would put more numbers in one island than it may hold is sea.",
  find(board, findings) {
    const { bridges, clueCount } = joinsOf(board);
    for (const cell of bridges)
      if (clueCount[cell] > board.reasoning.numbersPerIsland) findings.add(cell, SEA_CELL, cell);
  },
  explain(board, cell) {
    const roots = landBeside(board, [cell]).filter((root) => board.clueCount[root] > 0);
    const clues = roots.flatMap((root) => cluesOf(board, root)).map((clue) => clueName(board, clue));
    return {
      why: `Land at ${nameOf(board, cell)} would put ${listOf(clues)} in one island`,
      restsOn: cellsOfAll(board, roots),
    };
  },
};
