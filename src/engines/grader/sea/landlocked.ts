import { LAND_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { seaLinksOf } from "./links.js";

export const landlocked: Technique = {
  id: "landlocked",
  name: "A landlocked cell",
  tier: "medium",
  description: "A cell that land shuts off from the sea is land.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).landlocked) findings.add(cell, LAND_CELL, 0);
  },
  explain: (board, _anchor, { land }) => ({ claim: undefined, restsOn: withWalls(board, land) }),
  word: (_claim, say, { land }) => `the sea has no way to get to ${say.cells(land, "or")}`,
};
