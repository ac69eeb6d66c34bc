import type { Cell, Clue } from "../../model/chart.js";
import type { Violation } from "../../model/problem.js";

export interface Island {
  readonly cells: readonly Cell[];
  readonly clues: readonly Clue[];
}

/** What a family adds to the rules that all share. */
export interface Rules {
  readonly clueTypes: readonly Clue["type"][];
  checkIsland(island: Island): Violation[];
}
