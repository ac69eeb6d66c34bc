import type { Game } from "./game.js";
import type { ClueKind } from "./options.js";

/** What a family's rules page says beyond the rules that all families share. */
export interface Lesson {
  /** A rule about a kind of clue is printed only where some puzzle has such a clue. */
  readonly rules: readonly { readonly text: string; readonly about?: ClueKind | "unknown" }[];
  /** The first that has no kind of clue that the puzzles lack is worked through. */
  readonly examples: readonly Game["example"][];
}
