import { SEA_CELL } from "../../../model/cell-state.js";
import { cluesOf } from "../group.js";
import type { Technique } from "../reasoning.js";
import { cellsOfAll, landBeside } from "../surroundings.js";
import { joinsOf } from "./groups.js";

export const betweenIslands: Technique<{ clues: number[] }> = {
  id: "between-islands",
  name: "A cell between islands",
  tier: "easy",
  description: "A cell that would put more numbers in one island than it may hold is sea.",
  find(board, findings) {
    const { bridges, clueCount } = joinsOf(board);
    for (const cell of bridges)
      if (clueCount[cell] > board.reasoning.numbersPerIsland) findings.add(cell, SEA_CELL, cell);
  },
  hasIndependentMoves: true,
  explain(board, cell) {
    const roots = landBeside(board, [cell]).filter((root) => board.clueCount[root] > 0);
    return { claim: { clues: roots.flatMap((root) => cluesOf(board, root)) }, restsOn: cellsOfAll(board, roots) };
  },
  word: ({ clues }, say, { sea }) => `land at ${say.cells(sea)} would put ${say.clues(clues)} in one island`,
};
