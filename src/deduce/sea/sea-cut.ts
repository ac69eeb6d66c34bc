import { WET } from "../board.js";
import type { Technique } from "../reasoning.js";
import { nameOf } from "../words.js";
import { chainsAt } from "./chains.js";
import { seaLinksOf } from "./links.js";

export const seaCut: Technique = {
  id: "sea-cut",
  name: "A cell that would cut the sea",
  tier: "medium",
  description: "A cell that every route between two parts of the sea passes through is sea.",
  find(board, findings) {
    for (const cell of seaLinksOf(board).cuts) findings.add(cell, WET, cell);
  },
  explain: (board, cell) => ({
    why: `Land at ${nameOf(board, cell)} would shut part of the sea off from the rest`,
    restsOn: chainsAt(board, cell),
  }),
};
