// Stray land is part of some island, and every 2x2 square holds some land. So one of the plans that reach such a place
// is in the solution and gets there, and a plan that alone reaches it has that as a duty.

import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../groups.js";
import type { Technique } from "../reasoning.js";
import { squareAt } from "../squares.js";
import { withWalls } from "../surroundings.js";
import { forcedRoutesOf, squareOwner } from "./duties.js";
import { isStray } from "./joins.js";
import { groundsOf, type Island, islandOf, MANY_PLANS, nameIsland, ownersOf, type Plan, plansOf } from "./plans.js";
import { cellsOnEveryRoute } from "./routes.js";

export const strayOwner: Technique<{ island: Island; stray: Group }> = {
  id: "stray-owner",
  tier: "medium",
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
  word: ({ island, stray }, say) => ({
    key: "stray-owner",
    args: { ...nameIsland(island, say), stray: say.cells(stray.at) },
  }),
};

export const poolOwner: Technique<{ island: Island; corner: number }> = {
  id: "pool-owner",
  tier: "medium",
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
  word: ({ island, corner }, say) => ({
    key: "pool-owner",
    args: { ...nameIsland(island, say), square: say.squares(corner) },
  }),
};

function suitorsOf(board: GraderBoard, stray: number): Plan[] {
  return plansOf(board).filter(({ room }) => room.includes(stray));
}

function sharedCells(board: GraderBoard, stray: number): number[] {
  const [first, ...others] = suitorsOf(board, stray);
  let shared = cellsOnEveryRoute(board, first, [[stray]])[0];
  for (const plan of others) {
    if (shared.length > 0)
      shared = cellsOnEveryRoute(board, plan, [[stray]])[0].filter((cell) => shared.includes(cell));
  }
  return shared;
}

export const sharedRoute: Technique<{ stray: Group; suitors: Group[] }> = {
  id: "shared-route",
  tier: "hard",
  find(board, findings) {
    for (const root of board.roots.subarray(0, board.rootCount)) {
      if (!isStray(board, root) || ownersOf(board)[root] !== MANY_PLANS) continue;
      for (const cell of sharedCells(board, root)) findings.add(cell, LAND_CELL, root);
    }
  },
  explain(board, stray) {
    const plans = suitorsOf(board, stray);
    return {
      claim: { stray: groupAt(board, stray), suitors: plans.flatMap((plan) => islandOf(board, plan)) },
      restsOn: [...withWalls(board, board.cellsOf(stray)), ...plans.flatMap((plan) => groundsOf(board, plan))],
    };
  },
  word: ({ stray, suitors }, say) => ({
    key: "shared-route",
    args: { stray: say.cells(stray.at), clues: say.cells(...new Set(suitors.map(({ at }) => at))) },
  }),
};
