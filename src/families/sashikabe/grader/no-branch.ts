import type { Technique } from "../../../engines/grader/reasoning.js";
import { cellsOfAll, groupName, landBeside, namesOf } from "../../../engines/grader/words.js";
import { addFlawedCells } from "./flawed-cells.js";
import { BAD_SHAPE } from "./pieces.js";

export const noBranch: Technique = {
  id: "no-branch",
  name: "No branch and no thick shape",
  tier: "easy",
  description: "A cell that would give an island a branch, a 2x2 block or a second bend is sea.",
  find(board, findings) {
    addFlawedCells(board, BAD_SHAPE, findings);
  },
  explain: (board, root, cells) => ({
    why: `Land at ${namesOf(board, cells, "or")} would make ${groupName(board, root)} branch, thicken or bend twice`,
    restsOn: cellsOfAll(board, landBeside(board, cells)),
  }),
};
