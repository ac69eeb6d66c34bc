import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { neighboursOf, withWalls } from "../surroundings.js";
import { isStray } from "./groups.js";
import type { Island } from "./island.js";
import { islandName, islandOf } from "./island.js";
import { groundsOf, ownersOf, plansOf } from "./plans.js";
import { cellsOnEveryRoute } from "./routes.js";

export const strayOwner: Technique<{ island: Island; stray: Group }> = {
  id: "stray-owner",
  name: "Stray land with one owner",
  tier: "medium",
  description:
    "Land that only one island can reach joins it: cells on every route are land, and neighbours it cannot take are sea.",
  find(board, findings) {
    const owners = ownersOf(board);
    for (let index = 0; index < board.rootCount; index++) {
      const stray = board.roots[index];
      if (!isStray(board, stray) || owners[stray] < 0) continue;
      const plan = plansOf(board)[owners[stray]];
      for (const cell of cellsOnEveryRoute(board, plan, [stray])) findings.add(cell, LAND_CELL, stray);
      for (const cell of neighboursOf(board, board.cellsOf(stray))) {
        if (board.state[cell] === OPEN && !plan.room.includes(cell)) findings.add(cell, SEA_CELL, stray);
      }
    }
  },
  explain(board, stray) {
    const plan = plansOf(board)[ownersOf(board)[stray]];
    return {
      claim: { island: islandOf(board, plan), stray: groupAt(board, stray) },
      restsOn: [...withWalls(board, board.cellsOf(stray)), ...groundsOf(board, plan)],
    };
  },
  word: ({ island, stray }, say, settled) =>
    `only ${islandName(island, say)} can reach ${say.group(stray)}, and every shape that does ${say.usesAndBorders(settled)}`,
};
