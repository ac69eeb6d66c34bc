import type { Technique } from "../../../engines/grader/reasoning.js";
import { SEA_CELL } from "../../../model/cell-state.js";
import { cluesAt } from "./clues.js";
import { bendOf } from "./pieces.js";

export const finishedL: Technique<{ circle: number; size: number }> = {
  id: "finished-l",
  name: "A finished L",
  tier: "easy",
  description: "An L that has the area in its circle is surrounded by sea.",
  find(board, findings) {
    for (const circle of cluesAt(board).circles) {
      const root = board.rootOf[circle];
      if (board.exitCount[root] > 0 && board.size[root] === board.clueValue[circle])
        findings.addAround(board, root, SEA_CELL);
    }
  },
  hasIndependentMoves: true,
  explain: (board, root) => ({
    claim: { circle: bendOf(board, root), size: board.size[root] },
    restsOn: board.cellsOf(root),
  }),
  word: ({ circle, size }, say) => `${say.clue(circle)} has all its ${size} cells`,
};
