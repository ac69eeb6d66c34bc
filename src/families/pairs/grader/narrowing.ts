import { islandShapes } from "../../../engines/grader/areas/completions.js";
import { chartOwners, NO_PLAN, ownersOf, type Plan, plansOf } from "../../../engines/grader/areas/plans.js";
import { cellsOnEveryRouteFromRoot } from "../../../engines/grader/areas/routes.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import type { FindingSink } from "../../../engines/grader/reasoning.js";
import { cellArray } from "../../../engines/grader/scratch.js";
import { addCommonCells } from "../../../engines/grader/shapes.js";
import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import { pairingsByStone } from "./partners.js";

/** Reports what follows for one stone if `pairings` are all that are open to it. */
export function addStoneCells(
  board: GraderBoard,
  stone: number,
  pairings: readonly Plan[],
  findings: FindingSink,
): void {
  if (pairings.length === 0) return;
  if (pairings.length === 1) {
    for (const cell of cellsOnEveryRouteFromRoot(board, pairings[0], [[pairings[0].partner]])[0])
      findings.add(cell, LAND_CELL, stone);
  }
  for (let exit = board.exits[stone]; exit !== 0; exit = board.nextExit[exit]) {
    if (!pairings.some(({ room }) => room.includes(exit >> 2))) findings.add(exit >> 2, SEA_CELL, stone);
  }
  addCommonCells(board, islandShapes(board, stone, pairings), findings, stone);
}

/** Drops the pairings that would take another stone's only partner, until none is left to drop. */
export function withoutPoaching(board: GraderBoard, plans: readonly Plan[]): readonly Plan[] {
  const certain = [...pairingsByStone(board, plans).values()].filter((pairings) => pairings.length === 1).flat();
  const taken = new Set(certain.flatMap(({ root, partner }) => [root, partner]));
  const kept = plans.filter((plan) => certain.includes(plan) || !(taken.has(plan.root) || taken.has(plan.partner)));
  return kept.length === plans.length ? plans : withoutPoaching(board, kept);
}

const ownerByNode = cellArray();

/** Reports what follows once only the plans in `kept` remain. The anchor is a stone, or else the cell itself. */
export function addNarrowedCells(board: GraderBoard, kept: readonly Plan[], findings: FindingSink): void {
  const all = plansOf(board);
  if (kept.length === all.length) return;
  const before = pairingsByStone(board, all);
  for (const [stone, pairings] of pairingsByStone(board, kept)) {
    if (pairings.length !== before.get(stone)?.length) addStoneCells(board, stone, pairings, findings);
  }
  const owners = chartOwners(board, kept, ownerByNode);
  for (const cell of board.open.subarray(0, board.openCount))
    if (owners[cell] === NO_PLAN && ownersOf(board)[cell] !== NO_PLAN) findings.add(cell, SEA_CELL, cell);
}

export function otherStone({ root, partner }: Plan, stone: number): number {
  return root === stone ? partner : root;
}
