import { groupAt } from "../group.js";
import { SPARING_SEA, sparingSea } from "../sea/sparing.js";
import { shapeTechnique } from "../shapes.js";
import { growingGroups, islandGrounds, islandShapes } from "./completions.js";

export const seaSparingShape = shapeTechnique({
  id: "sea-sparing-shape",
  name: "Shapes that spare the sea",
  tier: "hard",
  description: "Shapes that would split the sea or leave a pool beside them are dropped, and the rest agree on a cell.",
  anchorsOf: growingGroups,
  shapesOf: (board, root) => sparingSea(board, islandShapes(board, root)),
  describe: (board, root) => ({ claim: { group: groupAt(board, root) }, restsOn: islandGrounds(board, root) }),
  which: ({ group }, say) => `of ${say.group(group)} ${SPARING_SEA}`,
});
