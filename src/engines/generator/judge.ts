import type { Ending, Grade, Puzzle } from "../../model/chart.js";
import type { Random } from "../../model/random.js";

// How far down the list of techniques a solve may go. Each depth has all that those before it have.
/** The easy techniques that count no distance. */
export const GLANCE = 0;
export const EASY = 1;
export const MEDIUM = 2;
/** The hard techniques that go through an island's shapes. Those that argue by cases cost a hundred times as much. */
export const SHAPES = 3;
export const HARD = 4;
export const SHORT_WHAT_IF = 5;
export const LONG_WHAT_IF = 6;
export const SEARCH = 7;

export interface Technique {
  readonly id: string;
  readonly tier: Grade;
  readonly depth: number;
}

/** What each cell of a padded board holds, as in `cell-state.ts`. */
export type States = readonly number[];

export interface Grading {
  readonly grade: Grade;
  readonly score: number;
  readonly whatIfs: number;
  readonly keySteps: number;
  readonly firstKeyStep: number;
  readonly lastKeyStep: number;
  readonly techniqueCounts: Readonly<Record<string, number>>;
}

/** How far the grader has come with a puzzle. */
export interface Solve {
  /** Whether it has met a contradiction. Then the rest means nothing. */
  readonly isBroken: boolean;
  readonly open: readonly number[];
  /** The cells that some techniques have settled. */
  cellsBy(isMeant: (id: string) => boolean): number[];
  /** Goes on with harder techniques, but not past the most what-ifs that the request allows. */
  deepen(depth: number): Solve;
  /** For a solve that has left nothing open. */
  grade(): Grading;
}

export interface Doubt {
  readonly open: readonly number[];
  /** How many more cells the islands could take than they need, in all. It falls before any cell is settled. */
  readonly slack: number;
}

export interface Count {
  /** Only if there is no other, so that the order in which the solver meets them cannot matter. */
  readonly solution?: States;
  readonly hasNone: boolean;
  /** For each cell. It tells how hard a person will find the puzzle, at a hundredth of the cost of grading it. */
  readonly work: number;
}

/** The grader and the solver, as far as the search leans on them. No answer may depend on a clock. */
export interface Judge {
  /** Easiest first. */
  readonly techniques: readonly Technique[];
  /** The work so far, in the units of `TUNING.work`. */
  readonly spent: number;
  spend(work: number): void;
  /** What the solver leaves before its first guess, if it has a quick way to tell for this board. */
  propagate(puzzle: Puzzle): Doubt | "none" | undefined;
  /** Gives up after so much `work` for each cell. */
  count(puzzle: Puzzle, work: number): Count;
  /** Solves as far as `GLANCE` goes. `ending` is asked for only by the dear techniques. */
  solve(puzzle: Puzzle, isSolvable: boolean, ending: () => Ending): Solve;
  /** Some solution of the request's layout, if a short search finds one. */
  layoutEnding(random: Random): Ending | undefined;
}
