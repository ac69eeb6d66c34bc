import { groundsOf, plansFor, plansOf } from "../../../engines/grader/areas/plans.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { capitalised, groupName } from "../../../engines/grader/words.js";
import { addStoneCells, otherStone } from "./narrowing.js";
import { pairingsByStone } from "./partners.js";

export const onlyPartner: Technique = {
  id: "only-partner",
  name: "A stone's only partner",
  tier: "hard",
  description:
    "A stone that can reach only one partner joins it: cells that every way of joining uses or borders are settled.",
  find(board, findings) {
    for (const [stone, pairings] of pairingsByStone(board, plansOf(board))) {
      if (pairings.length === 1) addStoneCells(board, stone, pairings, findings);
    }
  },
  explain(board, stone) {
    const [plan] = plansFor(plansOf(board), stone);
    const area = board.clueSum[plan.root] + board.clueSum[plan.partner];
    const partner = groupName(board, otherStone(plan, stone));
    return {
      why: `${capitalised(groupName(board, stone))} can pair only with ${partner}, in an island of ${area} cells`,
      restsOn: groundsOf(board, plan),
    };
  },
};
