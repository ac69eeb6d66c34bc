import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Technique } from "../reasoning.js";
import { landlessSquares, openCellsOfSquare, squareAt } from "../squares.js";
import type { Island } from "./island.js";
import { islandName, islandOf } from "./island.js";
import { groundsOf, MANY_PLANS, NO_PLAN, ownersOf, plansOf } from "./plans.js";
import { cellsOnEveryRoute } from "./routes.js";

/** The index of the only plan that reaches a square, or a negative number. */
export function squareOwner(board: GraderBoard, owners: Int32Array, corner: number): number {
  let sole = NO_PLAN;
  for (let place = 0; place < 4; place++) {
    const cell = corner + (place & 1) + (place >> 1) * board.stride;
    if (board.state[cell] !== OPEN || owners[cell] === NO_PLAN || owners[cell] === sole) continue;
    if (sole !== NO_PLAN || owners[cell] === MANY_PLANS) return MANY_PLANS;
    sole = owners[cell];
  }
  return sole;
}

export const poolOwner: Technique<{ island: Island; corner: number }> = {
  id: "pool-owner",
  name: "A pool that one island must stop",
  tier: "medium",
  description: "When only one island can reach a 2x2 square that has no land, cells on every route to it are land.",
  find(board, findings) {
    const owners = ownersOf(board);
    for (const corner of landlessSquares(board)) {
      const owner = squareOwner(board, owners, corner);
      if (owner < 0) continue;
      const targets = openCellsOfSquare(board, corner).filter((cell) => owners[cell] === owner);
      for (const cell of cellsOnEveryRoute(board, plansOf(board)[owner], targets))
        findings.add(cell, LAND_CELL, corner);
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
