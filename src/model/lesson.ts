import type { Game } from "./game.js";

/** What a family's rules page shows beside the rules, which are in the catalogue. */
export interface Lesson {
  /** The first that has no kind of clue that the puzzles lack is worked through. */
  readonly examples: readonly Game["example"][];
}
