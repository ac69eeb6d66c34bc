import { groupAt } from "../group.js";
import { shapeTechnique } from "../shapes.js";
import { growingGroups, islandGrounds, islandShapes } from "./completions.js";

export const everyShape = shapeTechnique({
  id: "every-shape",
  name: "What every shape shares",
  tier: "hard",
  description: "A cell that every shape of an island uses is land, and a cell that every shape borders is sea.",
  anchorsOf: growingGroups,
  shapesOf: islandShapes,
  describe: (board, root) => ({ claim: { group: groupAt(board, root) }, restsOn: islandGrounds(board, root) }),
  which: ({ group }, say) => `open to ${say.group(group)}`,
});
