import { shapeTechnique } from "../shapes.js";
import { groupName } from "../words.js";
import { growingGroups, islandGrounds, islandShapes } from "./completions.js";

export const everyShape = shapeTechnique({
  id: "every-shape",
  name: "What every shape shares",
  tier: "hard",
  description: "A cell that every shape of an island uses is land, and a cell that every shape borders is sea.",
  anchorsOf: growingGroups,
  shapesOf: islandShapes,
  describe: (board, root) => ({ why: `open to ${groupName(board, root)}`, restsOn: islandGrounds(board, root) }),
});
