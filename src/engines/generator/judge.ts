import type { Ending, Grade, Marks, Puzzle } from "../../model/chart.js";

/** The grader and the solver, as far as the search leans on them. No answer may depend on a clock. */
export interface Judge {
  /** The marks that the techniques up to a tier arrive at. Marks to go on from, and a solution, only save work. */
  deduce(puzzle: Puzzle, options: { upTo: Grade; from?: Marks; solution?: Ending }): Marks;
  /** Counts no further than `limit`. */
  countSolutions(puzzle: Puzzle, limit: number): number;
  /** Some solution of the request's layout, if a short search finds one. */
  layoutEnding(): Ending | undefined;
  /** For a unique puzzle. */
  grade(puzzle: Puzzle): Grading;
  tierOf(technique: string): Grade;
}

export interface Grading {
  readonly grade: Grade;
  readonly score: number;
  readonly techniqueCounts: Readonly<Record<string, number>>;
}
