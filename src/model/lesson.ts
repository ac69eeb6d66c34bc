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

/** A technique that a campaign can teach. */
export interface Topic {
  readonly technique: string;
  /** The score from which few charts do without it. */
  readonly from: number;
  /** Even a short campaign must teach it, to get to that score. */
  readonly isVital?: boolean;
}

/** What a campaign teaches of a family. A technique that is not here is rare, and levels do without it. */
export interface Syllabus {
  /** The least set that solves a chart with more than single cells, and the largest island that such charts readily have. */
  readonly first: readonly string[];
  readonly firstIsland: number;
  /** In order. A technique comes before any that includes it, since after that it would never be needed. */
  readonly topics: readonly Topic[];
}
