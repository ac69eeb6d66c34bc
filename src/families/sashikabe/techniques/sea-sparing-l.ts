import { SPARING_SEA, sparingSea } from "../../../deduce/sea/sparing.js";
import { shapeTechnique } from "../../../deduce/shapes.js";
import { unfinishedLand } from "../../../deduce/unfinished.js";
import { groupName } from "../../../deduce/words.js";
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
