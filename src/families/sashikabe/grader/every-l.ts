import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { groupName } from "../../../engines/grader/words.js";
import { groundsAlong, lsThrough } from "./fits.js";

export const everyL = shapeTechnique({
  id: "every-l",
  name: "What every L shares",
  tier: "hard",
  description:
    "For land whose bend is unknown, a cell that every L uses is land, and a cell that every L borders is sea.",
  anchorsOf: unfinishedLand,
  shapesOf: lsThrough,
  describe: (board, root) => ({
    why: `open to ${groupName(board, root)}`,
    restsOn: groundsAlong(board, board.cellsOf(root)),
  }),
});
