import { LAND_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { namesOf, withWalls } from "../words.js";
import { seaLinksOf } from "./links.js";

export const landlocked: Technique = {
  id: "landlocked",
  name: "A landlocked cell",
  tier: "medium",
  description: "A cell that land shuts off from the sea is land.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).landlocked) findings.add(cell, LAND_CELL, 0);
  },
  explain: (board, _anchor, cells) => ({
    why: `The sea has no way to get to ${namesOf(board, cells, "or")}`,
    restsOn: withWalls(board, cells),
  }),
};
