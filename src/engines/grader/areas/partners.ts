import { OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet } from "../scratch.js";
import { claimsOf, rivalIn } from "./claims.js";
import { isNumbered } from "./joins.js";
import { type Goal, Spread } from "./spread.js";

const spread = new Spread();
const met = new CellSet();

/** What a group brings to its island's need. It is negative once the group has outgrown its own number. */
function spareOf(board: GraderBoard, root: number): number {
  return board.clueSum[root] - board.size[root];
}

export function pairOf(board: GraderBoard, one: number, other: number): Goal {
  const need = spareOf(board, one) + spareOf(board, other);
  return { root: Math.min(one, other), partner: Math.max(one, other), need };
}

/** Notes the groups that `root` can get to for no more than the two would need. A pair is met from its lower root. */
function meetPartners(board: GraderBoard, root: number, mostSpare: number): void {
  const { state, sides, exits, nextExit } = board;
  const claims = claimsOf(board);
  const spare = spareOf(board, root);
  const meetAt = (cell: number, spent: number): void => {
    const rival = state[cell] === OPEN ? rivalIn(claims[cell], root) : 0;
    if (rival > root && !isNumbered(board, rival) && spent < spare + spareOf(board, rival)) met.add(rival);
  };
  spread.from(board, { root, partner: 0, need: Math.max(spare + mostSpare - 1, 0) });
  met.clear();
  for (let index = 0; index < spread.count; index++) {
    const node = spread.nodes[index];
    if (state[node] === OPEN) for (let side = 0; side < 4; side++) meetAt(node + sides[side], spread.cost[node]);
    else for (let exit = exits[node]; exit !== 0; exit = nextExit[exit]) meetAt(exit >> 2, spread.cost[node]);
  }
}

/** Whether a group has some of its island's numbers, but not all. */
export function isSingle(board: GraderBoard, root: number): boolean {
  return board.clueCount[root] > 0 && board.clueCount[root] < board.reasoning.numbersPerIsland;
}

/** The pairs of single groups that are near enough to join. */
export function pairsInReach(board: GraderBoard): Goal[] {
  const singles: number[] = [];
  for (let index = 0; index < board.rootCount; index++) {
    if (isSingle(board, board.roots[index])) singles.push(board.roots[index]);
  }
  const mostSpare = singles.reduce((most, root) => Math.max(most, spareOf(board, root)), 0);
  const pairs: Goal[] = [];
  for (const root of singles) {
    meetPartners(board, root, mostSpare);
    for (let index = 0; index < met.count; index++) pairs.push(pairOf(board, root, met.cells[index]));
  }
  return pairs;
}
