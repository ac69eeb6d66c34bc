import type { Technique } from "../reasoning.js";
import { payForLongScan } from "./budget.js";
import { addRefuted } from "./refute.js";
import { toldAsChain } from "./suppose.js";
import type { Reach } from "./trial.js";

const COST_IN_SHORT_SCANS = 8;
const REACH: Reach = { limit: Infinity, deep: false };

export const longWhatIf: Technique = {
  id: "long-what-if",
  name: "A long what-if",
  tier: "expert",
  description: "An assumption about a cell is wrong if easy and medium steps, however many, end in a broken rule.",
  find(board, findings, context) {
    if (context && payForLongScan(board, context, COST_IN_SHORT_SCANS)) addRefuted(board, REACH, findings, context);
  },
  ...toldAsChain(REACH),
};
