import { plansOf } from "../../../engines/grader/areas/plans.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { addNarrowedCells, withoutPoaching } from "./narrowing.js";
import type { Narrowing } from "./objections.js";
import { explainNarrowing, wordNarrowing } from "./objections.js";

export const partnerElsewhere: Technique<Narrowing> = {
  id: "partner-elsewhere",
  name: "A partner needed elsewhere",
  tier: "hard",
  description:
    "A stone that is another's only partner pairs with no third, which narrows the choices of its neighbours.",
  find(board, findings) {
    addNarrowedCells(board, withoutPoaching(board, plansOf(board)), findings);
  },
  explain: (board, anchor) => explainNarrowing(board, withoutPoaching(board, plansOf(board)), anchor),
  word: wordNarrowing,
};
