import { groundsOf, plansFor, plansOf } from "../../../engines/grader/areas/plans.js";
import type { Group } from "../../../engines/grader/group.js";
import { groupAt } from "../../../engines/grader/group.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { addStoneCells, otherStone } from "./narrowing.js";
import { pairingsByStone } from "./partners.js";

export const onlyPartner: Technique<{ stone: Group; partner: Group; area: number }> = {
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
    return {
      claim: { stone: groupAt(board, stone), partner: groupAt(board, otherStone(plan, stone)), area },
      restsOn: groundsOf(board, plan),
    };
  },
  word({ stone, partner, area }, say, settled) {
    const shapes = `every island of ${area} cells that joins them`;
    return `${say.group(stone)} can pair only with ${say.group(partner)}, and ${shapes} ${say.usesAndBorders(settled)}`;
  },
};
