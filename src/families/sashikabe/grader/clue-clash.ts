import { cluesOf } from "../../../engines/grader/group.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { cellsOfAll, landBeside } from "../../../engines/grader/surroundings.js";
import { addFlawedCells } from "./flawed-cells.js";
import { BAD_CLUE } from "./pieces.js";

export const clueClash: Technique<{ clues: number[] }> = {
  id: "clue-clash",
  name: "Land that would defy a clue",
  tier: "easy",
  description: "A cell that would put a bend off its circle, overfill a number or join clues that disagree is sea.",
  find(board, findings) {
    addFlawedCells(board, BAD_CLUE, findings);
  },
  hasIndependentMoves: true,
  explain(board, _root, { sea }) {
    const roots = landBeside(board, sea);
    return { claim: { clues: roots.flatMap((root) => cluesOf(board, root)) }, restsOn: cellsOfAll(board, roots) };
  },
  word: ({ clues }, say, { sea }) => `no L that takes in ${say.cells(sea, "or")} can agree with ${say.clues(clues)}`,
};
