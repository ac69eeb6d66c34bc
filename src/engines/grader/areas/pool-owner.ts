import { LAND_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { squareAt } from "../squares.js";
import { forcedRoutesOf, squareOwner } from "./duties.js";
import type { Island } from "./island.js";
import { islandName, islandOf } from "./island.js";
import { groundsOf, ownersOf, plansOf } from "./plans.js";

export const poolOwner: Technique<{ island: Island; corner: number }> = {
  id: "pool-owner",
  name: "A pool that one island must stop",
  tier: "medium",
  description: "When only one island can reach a 2x2 square that has no land, cells on every route to it are land.",
  find(board, findings) {
    for (const { corner, cells } of forcedRoutesOf(board)) {
      if (corner !== 0) for (const cell of cells) findings.add(cell, LAND_CELL, corner);
    }
  },
  explain(board, corner) {
    const plan = plansOf(board)[squareOwner(board, ownersOf(board), corner)];
    return {
      claim: { island: islandOf(board, plan), corner },
      restsOn: [...squareAt(board, corner), ...groundsOf(board, plan)],
    };
  },
  word({ island, corner }, say, { land }) {
    const duty = `keep ${say.square(corner)} from being a pool`;
    return `only ${islandName(island, say)} can ${duty}, and every route there takes ${say.cells(land)}`;
  },
};
