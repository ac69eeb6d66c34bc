import type { Technique } from "../reasoning.js";
import { payForShortScan } from "./budget.js";
import { addRefuted } from "./refute.js";
import { toldAsChain } from "./suppose.js";
import type { Reach } from "./trial.js";

/** In steps deep. Chains branch, so a refutation of this depth has about five steps in all. */
export const SHORT_REFUTATION = 3;
export const SHORT_REACH: Reach = { limit: SHORT_REFUTATION, deep: false };

export const shortWhatIf: Technique = {
  id: "what-if",
  name: "A short what-if",
  tier: "hard",
  description: `An assumption about a cell is wrong if it breaks a rule after easy and medium steps at most ${SHORT_REFUTATION} deep.`,
  find(board, findings, context) {
    if (context && payForShortScan(board, context)) addRefuted(board, SHORT_REACH, findings, context);
  },
  ...toldAsChain(SHORT_REACH),
};
