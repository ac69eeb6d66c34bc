import type { Marks } from "./chart.js";

/** A small chart in text tokens, and its board after each stage of the reasoning. */
export interface WorkedExample {
  /** The catalogue tells its first stage under `print.example.NAME.1`, and so on. */
  readonly name: string;
  readonly rows: readonly string[];
  readonly stages: readonly { readonly marks: Marks }[];
}

/** What a family's rules page shows beside the rules, which are in the catalogue. */
export interface Lesson {
  /** The first that has no kind of clue that the puzzles lack is worked through. */
  readonly examples: readonly WorkedExample[];
}
