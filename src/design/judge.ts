import type { Grade, Marks, Puzzle } from "../model/chart.js";

/** The grader and the solver, as far as the search leans on them. No answer may depend on a clock. */
export interface Judge {
  /** The marks that the techniques up to a tier arrive at. */
  deduce(puzzle: Puzzle, upTo: Grade): Marks;
  isUnique(puzzle: Puzzle): boolean;
  /** For a unique puzzle. */
  grade(puzzle: Puzzle): Verdict;
  tierOf(technique: string): Grade;
}

export interface Verdict {
  readonly grade: Grade;
  readonly score: number;
  readonly techniqueCounts: Readonly<Record<string, number>>;
}
