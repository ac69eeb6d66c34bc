import { SPARING_SEA, sparingSea } from "../../../engines/grader/sea/sparing.js";
import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { describeLs } from "./describe.js";
import { lsThrough } from "./fits.js";

export const seaSparingL = shapeTechnique({
  id: "sea-sparing-l",
  name: "Ls that spare the sea",
  tier: "hard",
  description: "Ls that would split the sea or leave a pool beside them are dropped, and the rest agree on a cell.",
  anchorsOf: unfinishedLand,
  shapesOf: (board, root) => sparingSea(board, lsThrough(board, root)),
  describe: describeLs,
  which: ({ group }, say) => `of ${say.group(group)} ${SPARING_SEA}`,
});
