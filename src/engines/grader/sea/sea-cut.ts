import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { seaLinksOf } from "./links.js";
import { explainPocket } from "./pocket.js";

export const seaCut: Technique<{ cutOff: number }> = {
  id: "sea-cut",
  name: "A cell that would cut the sea",
  tier: "medium",
  description: "A cell that every route between two parts of the sea passes through is sea.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).cuts) findings.add(cell, SEA_CELL, cell);
  },
  explain: explainPocket,
  word: ({ cutOff }, say, { sea }) =>
    `land at ${say.cells(sea)} would shut the sea at ${say.cell(cutOff)} off from the rest`,
};
