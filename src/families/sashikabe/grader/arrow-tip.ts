import { ARROW } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { cluesAt } from "./clues.js";

export const arrowTip: Technique<{ arrow: number }> = {
  id: "arrow-tip",
  name: "Around an arrow's tip",
  tier: "easy",
  description: "An arrow is the end of an arm, so the cells behind it and on both sides are sea.",
  find(board, findings) {
    for (const arrow of cluesAt(board).arrows) {
      for (let side = 0; side < 4; side++) {
        const cell = arrow + board.sides[side];
        if (board.state[cell] === OPEN && ARROW + side !== board.clueKind[arrow]) findings.add(cell, SEA_CELL, arrow);
      }
    }
  },
  hasIndependentMoves: true,
  explain: (_board, arrow) => ({ claim: { arrow }, restsOn: [arrow] }),
  word: ({ arrow }, say) => `${say.clue(arrow)} is the tip of an arm, with land only in front of it`,
};
