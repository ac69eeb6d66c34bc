import { type Plan, plansOf } from "../../../engines/grader/areas/plans.js";
import { groundsNear } from "../../../engines/grader/areas/unreachable.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Group } from "../../../engines/grader/group.js";
import { groupAt } from "../../../engines/grader/group.js";
import type { Fault } from "../../../engines/grader/reasoning.js";
import { CellSet } from "../../../engines/grader/scratch.js";

/** For each group with one stone, the pairings among `plans` that are open to it. */
export function pairingsByStone(board: GraderBoard, plans: readonly Plan[]): Map<number, Plan[]> {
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

const paired = new CellSet();

export const partnerless: Fault<{ stone: Group }> = {
  code: "no-partner",
  find(board, anchors) {
    paired.clear();
    for (const { root, partner } of plansOf(board)) {
      paired.add(root);
      paired.add(partner);
    }
    for (let index = 0; index < board.rootCount; index++) {
      const root = board.roots[index];
      if (board.clueCount[root] === 1 && !paired.has(root)) anchors.push(root);
    }
  },
  explain: (board, root) => ({
    claim: { stone: groupAt(board, root) },
    restsOn: groundsNear(board, board.cellsOf(root)),
  }),
  word: ({ stone }, say) => `${say.group(stone)} has no partner that it can join`,
};
