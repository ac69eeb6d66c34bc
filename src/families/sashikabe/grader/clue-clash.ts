import type { Technique } from "../../../engines/grader/reasoning.js";
import { cellsOfAll, clueName, cluesOf, landBeside, listOf, namesOf } from "../../../engines/grader/words.js";
import { addFlawedCells } from "./flawed-cells.js";
import { BAD_CLUE } from "./pieces.js";

export const clueClash: Technique = {
  id: "clue-clash",
  name: "Land that would defy a clue",
  tier: "easy",
  description: "A cell that would put a bend off its circle, overfill a number or join clues that disagree is sea.",
  find(board, findings) {
    addFlawedCells(board, BAD_CLUE, findings);
  },
  explain(board, _root, cells) {
    const roots = landBeside(board, cells);
    const clues = roots.flatMap((root) => cluesOf(board, root)).map((clue) => clueName(board, clue));
    return {
      why: `Land at ${namesOf(board, cells, "or")} would make an island that cannot agree with ${listOf(clues)}`,
      restsOn: cellsOfAll(board, roots),
    };
  },
};
