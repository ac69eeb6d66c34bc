import type { Group } from "../../../engines/grader/group.js";
import { groupAt } from "../../../engines/grader/group.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { cellsOfAll, landBeside } from "../../../engines/grader/surroundings.js";
import { addFlawedCells } from "./flawed-cells.js";
import { BAD_SHAPE } from "./pieces.js";

export const noBranch: Technique<{ group: Group }> = {
  id: "no-branch",
  name: "No branch and no thick shape",
  tier: "easy",
  description: "A cell that would give an island a branch, a 2x2 block or a second bend is sea.",
  find(board, findings) {
    addFlawedCells(board, BAD_SHAPE, findings);
  },
  hasIndependentMoves: true,
  explain: (board, root, { sea }) => ({
    claim: { group: groupAt(board, root) },
    restsOn: cellsOfAll(board, landBeside(board, sea)),
  }),
  word: ({ group }, say, { sea }) =>
    `with ${say.cells(sea, "or")}, ${say.group(group)} would branch, thicken or bend twice`,
};
