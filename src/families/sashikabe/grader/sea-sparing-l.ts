import { SPARING_SEA, sparingSea } from "../../../engines/grader/sea/sparing.js";
import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { groupName } from "../../../engines/grader/words.js";
import { groundsAlong, lsThrough } from "./fits.js";

export const seaSparingL = shapeTechnique({
  id: "sea-sparing-l",
  name: "Ls that spare the sea",
  tier: "hard",
  description: "Ls that would split the sea or leave a pool beside them are dropped, and the rest agree on a cell.",
  anchorsOf: unfinishedLand,
  shapesOf: (board, root) => sparingSea(board, lsThrough(board, root)),
  describe: (board, root) => ({
    why: `of ${groupName(board, root)} ${SPARING_SEA}`,
    restsOn: groundsAlong(board, board.cellsOf(root)),
  }),
});
