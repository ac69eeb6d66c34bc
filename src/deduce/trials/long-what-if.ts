import type { Technique } from "../reasoning.js";
import { payForLongScan } from "./budget.js";
import { addRefuted, explainRefutation, NOT_REFUTED } from "./refute.js";

export const longWhatIf: Technique = {
  id: "long-what-if",
  name: "A long what-if",
  tier: "expert",
  description: "An assumption about a cell is wrong if easy and medium steps, however many, end in a broken rule.",
  find(board, findings, aids) {
    if (aids && payForLongScan(board, aids)) addRefuted(board, findings, NOT_REFUTED, aids);
  },
  explain: explainRefutation,
};
