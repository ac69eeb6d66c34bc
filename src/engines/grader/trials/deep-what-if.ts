import type { Technique } from "../reasoning.js";
import { payForLongScan } from "./budget.js";
import { addRefuted } from "./refute.js";
import { toldAsChain } from "./suppose.js";
import type { Reach } from "./trial.js";

const COST_IN_SHORT_SCANS = 48;
const REACH: Reach = { limit: Infinity, deep: true };

export const deepWhatIf: Technique = {
  id: "deep-what-if",
  name: "A what-if with hard steps",
  tier: "expert",
  description: "A long what-if that also uses the hard techniques wherever the easier ones run out.",
  find(board, findings, context) {
    // It only ever stands in for the search, so it is not worth its cost where there will be none.
    if (context?.onlySolution() && payForLongScan(board, context, COST_IN_SHORT_SCANS))
      addRefuted(board, REACH, findings, context);
  },
  ...toldAsChain(REACH),
};
