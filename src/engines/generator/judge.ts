import type { Ending, Grade, Marks, Puzzle } from "../../model/chart.js";

/** The grader and the solver, as far as the search leans on them. No answer may depend on a clock. */
export interface Judge {
  /** Easiest first. */
  readonly techniques: readonly Technique[];
  /** What the techniques up to a tier arrive at. The other options only save work. */
  deduce(puzzle: Puzzle, options: { upTo: Grade; from?: Marks; solution?: Ending; isSolvable?: boolean }): Deduction;
  /** Counts no further than `limit`. Gives the solution only if there is no other, so that no order can matter. */
  countSolutions(puzzle: Puzzle, limit: number): { readonly count: number; readonly only?: Ending };
  /** Some solution of the request's layout, if a short search finds one. */
  layoutEnding(): Ending | undefined;
  /** For a unique puzzle. */
  grade(puzzle: Puzzle, solution: Ending): Grading;
}

export interface Technique {
  readonly id: string;
  readonly tier: Grade;
}

export interface Deduction {
  readonly status: "solved" | "stuck" | "contradiction";
  /** They mean nothing after a contradiction. */
  readonly marks: Marks;
}

export interface Grading {
  readonly grade: Grade;
  readonly score: number;
  readonly whatIfs: number;
  readonly techniqueCounts: Readonly<Record<string, number>>;
}

export function tierOf(techniques: readonly Technique[], id: string): Grade | undefined {
  return techniques.find((technique) => technique.id === id)?.tier;
}
