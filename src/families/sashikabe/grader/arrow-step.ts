import { ARROW } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { nameOf } from "../../../engines/grader/words.js";
import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import { cluesAt } from "./clues.js";

export const arrowStep: Technique = {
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
  explain: (board, arrow) => ({ why: `The arrow at ${nameOf(board, arrow)} points along its arm`, restsOn: [arrow] }),
};
