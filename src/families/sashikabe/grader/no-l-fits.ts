import type { Technique } from "../../../engines/grader/reasoning.js";
import { SEA_CELL } from "../../../model/cell-state.js";
import { groundsAlong, isCovered } from "./fits.js";

export const noLFits: Technique = {
  id: "no-l-fits",
  name: "A cell that no L fits",
  tier: "medium",
  description: "A cell that no L can cover, given the marks and clues, is sea.",
  find(board, findings) {
    for (let index = 0; index < board.openCount; index++) {
      const cell = board.open[index];
      if (!isCovered(board, cell)) findings.add(cell, SEA_CELL, cell);
    }
  },
  hasIndependentMoves: true,
  explain: (board, cell) => ({ claim: undefined, restsOn: groundsAlong(board, [cell]) }),
  word: (_claim, say, { sea }) => `no L that fits the marks and clues can cover ${say.cells(sea)}`,
};
