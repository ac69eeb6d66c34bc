import type { Technique } from "../reasoning.js";
import { addRefuted, explainRefutation } from "./refute.js";

export const SHORT_REFUTATION = 3;

export const shortWhatIf: Technique = {
  id: "what-if",
  name: "A short what-if",
  tier: "hard",
  description: `An assumption about a cell is wrong if it breaks a rule within ${SHORT_REFUTATION} easy or medium steps.`,
  find(board, findings, aids) {
    addRefuted(board, findings, SHORT_REFUTATION, aids);
  },
  explain: explainRefutation,
};
