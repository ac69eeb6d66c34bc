import { plansOf } from "../../../engines/grader/areas/plans.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { addNarrowedCells, explainNarrowing, poachingObjection, withoutPoaching } from "./narrowing.js";

export const partnerElsewhere: Technique = {
  id: "partner-elsewhere",
  name: "A partner needed elsewhere",
  tier: "hard",
  description:
    "A stone that is another's only partner pairs with no third, which narrows the choices of its neighbours.",
  find(board, findings) {
    addNarrowedCells(board, withoutPoaching(board, plansOf(board)), findings);
  },
  explain(board, anchor) {
    const kept = withoutPoaching(board, plansOf(board));
    return explainNarrowing(board, kept, anchor, (plan) => poachingObjection(board, kept, plan));
  },
};
