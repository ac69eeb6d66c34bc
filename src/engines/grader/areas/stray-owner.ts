import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { forcedRoutesOf } from "./duties.js";
import { isStray } from "./groups.js";
import type { Island } from "./island.js";
import { islandName, islandOf } from "./island.js";
import { groundsOf, ownersOf, plansOf } from "./plans.js";

export const strayOwner: Technique<{ island: Island; stray: Group }> = {
  id: "stray-owner",
  name: "Stray land with one owner",
  tier: "medium",
  description:
    "Land that only one island can reach joins it: cells on every route are land, and neighbours it cannot take are sea.",
  find(board, findings) {
    const { roots, rootCount, exits, nextExit } = board;
    const owners = ownersOf(board);
    for (let index = 0; index < rootCount; index++) {
      const stray = roots[index];
      if (owners[stray] < 0 || !isStray(board, stray)) continue;
      const route = forcedRoutesOf(board).find(({ corner, targets }) => corner === 0 && targets[0] === stray);
      for (const cell of route?.cells ?? []) findings.add(cell, LAND_CELL, stray);
      const { room } = plansOf(board)[owners[stray]];
      board.spend(room.length);
      for (let exit = exits[stray]; exit !== 0; exit = nextExit[exit]) {
        if (!room.includes(exit >> 2)) findings.add(exit >> 2, SEA_CELL, stray);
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
