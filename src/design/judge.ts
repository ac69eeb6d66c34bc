import type { Ending, Grade, Marks, Puzzle } from "../model/chart.js";

/** The grader and the solver, as far as the search leans on them. No answer may depend on a clock. */
export interface Judge {
  /** The marks that the techniques up to a tier arrive at. A solution changes nothing, but saves what-ifs some work. */
  deduce(puzzle: Puzzle, upTo: Grade, solution?: Ending): Marks;
  /** Counts no further than `limit`. */
  countSolutions(puzzle: Puzzle, limit: number): number;
  /** For a unique puzzle. */
  grade(puzzle: Puzzle): Verdict;
  tierOf(technique: string): Grade;
}

export interface Verdict {
  readonly grade: Grade;
  readonly score: number;
  readonly techniqueCounts: Readonly<Record<string, number>>;
}
