import type { Cell, Clue } from "../../model/chart.js";
import type { Violation } from "../../model/problem.js";

export interface Island {
  readonly cells: readonly Cell[];
  readonly clues: readonly Clue[];
}

/** What a family adds to the rules that all share. */
export interface Rules {
  /** All of the rules in words, the shared ones included, a sentence or two each. */
  readonly text: readonly string[];
  readonly clueTypes: readonly Clue["type"][];
  checkIsland(island: Island): Violation[];
}

export const SEA_RULES_TEXT: readonly string[] = [
  "The sea is one body, joined by edges. Corners join nothing.",
  "No 2x2 square is all sea.",
];
