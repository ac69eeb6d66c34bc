import { type Plan, plansOf } from "../../../deduce/areas/plans.js";
import { groundsNear } from "../../../deduce/areas/unreachable.js";
import type { Board } from "../../../deduce/board.js";
import type { Fault } from "../../../deduce/reasoning.js";
import { capitalised, groupName } from "../../../deduce/words.js";

/** For each group with one stone, the pairings among `plans` that are open to it. */
export function pairingsByStone(board: Board, plans: readonly Plan[]): Map<number, Plan[]> {
  const pairings = new Map<number, Plan[]>();
  for (let index = 0; index < board.rootCount; index++) {
    if (board.clueCount[board.roots[index]] === 1) pairings.set(board.roots[index], []);
  }
  for (const plan of plans) {
    pairings.get(plan.root)?.push(plan);
    pairings.get(plan.partner)?.push(plan);
  }
  return pairings;
}

export const partnerless: Fault = {
  code: "no-partner",
  find(board, anchors) {
    for (const [root, pairings] of pairingsByStone(board, plansOf(board)))
      if (pairings.length === 0) anchors.push(root);
  },
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} has no partner that it can join`,
    restsOn: groundsNear(board, board.cellsOf(root)),
  }),
};
