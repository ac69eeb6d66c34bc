import { LAND_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { isStray } from "./groups.js";
import { groundsOf, MANY_PLANS, ownersOf, type Plan, plansOf } from "./plans.js";
import { cellsOnEveryRoute } from "./routes.js";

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

export const sharedRoute: Technique<{ stray: Group }> = {
  id: "shared-route",
  name: "One way to stray land",
  tier: "hard",
  description: "A cell that every island would have to take to get to some stray land is land.",
  find(board, findings) {
    for (const root of board.roots.subarray(0, board.rootCount)) {
      if (!isStray(board, root) || ownersOf(board)[root] !== MANY_PLANS) continue;
      for (const cell of sharedCells(board, root)) findings.add(cell, LAND_CELL, root);
    }
  },
  explain: (board, stray) => ({
    claim: { stray: groupAt(board, stray) },
    restsOn: [
      ...withWalls(board, board.cellsOf(stray)),
      ...suitorsOf(board, stray).flatMap((plan) => groundsOf(board, plan)),
    ],
  }),
  word: ({ stray }, say, { land }) =>
    `whichever island takes in ${say.group(stray)} must pass through ${say.cells(land)}`,
};
