import { ARROW } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import { cluesAt } from "./clues.js";

export const arrowStep: Technique<{ arrow: number }> = {
  id: "arrow-step",
  name: "An arrow's first step",
  tier: "easy",
  description: "The cell that an arrow points at is land.",
  find(board, findings) {
    for (const arrow of cluesAt(board).arrows) {
      const ahead = arrow + board.sides[board.clueKind[arrow] - ARROW];
      if (board.state[ahead] === OPEN) findings.add(ahead, LAND_CELL, arrow);
    }
  },
  hasIndependentMoves: true,
  explain: (_board, arrow) => ({ claim: { arrow }, restsOn: [arrow] }),
  word: ({ arrow }, say) => `${say.clue(arrow)} points along its arm`,
};
