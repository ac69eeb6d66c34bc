import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { describeLs } from "./describe.js";
import { lsThrough } from "./fits.js";

export const everyL = shapeTechnique({
  id: "every-l",
  name: "What every L shares",
  tier: "hard",
  description:
    "For land whose bend is unknown, a cell that every L uses is land, and a cell that every L borders is sea.",
  anchorsOf: unfinishedLand,
  shapesOf: lsThrough,
  describe: describeLs,
  which: ({ group }, say) => `open to ${say.group(group)}`,
});
