import { SEA_CELL } from "../../../model/cell-state.js";
import type { Technique } from "../reasoning.js";
import { nameOf } from "../words.js";
import { seaLinksOf } from "./links.js";
import { pocketAt } from "./pocket.js";

export const seaCut: Technique = {
  id: "sea-cut",
  name: "A cell that would cut the sea",
  tier: "medium",
  description: "A cell that every route between two parts of the sea passes through is sea.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).cuts) findings.add(cell, SEA_CELL, cell);
  },
  explain(board, cell) {
    const { sea, walls } = pocketAt(board, cell);
    return {
      why: `Land at ${nameOf(board, cell)} would shut the sea at ${nameOf(board, sea)} off from the rest`,
      restsOn: [sea, ...walls],
    };
  },
};
