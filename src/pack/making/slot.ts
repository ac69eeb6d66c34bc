import type { Chart, Difficulty, Ending, Puzzle } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import type { ChartOptions } from "../../model/options.js";
import type { ScoreWindow } from "../curve.js";

/** A place for one chart in a pack. Its index, and not its position, gives the chart its id and its random numbers. */
export interface Slot {
  readonly id: string;
  readonly shelf: string;
  readonly index: number;
  readonly options: ChartOptions;
  /** On a curve, the scores to fall back on if those in the options cannot be had. */
  readonly wider?: readonly ScoreWindow[];
}

/** A puzzle that is proved unique, and graded. */
export interface Candidate {
  readonly puzzle: Puzzle;
  readonly solution: Ending;
  readonly difficulty: Difficulty;
}

export type FullChart = Chart & Required<Pick<Chart, "fingerprint" | "solution" | "difficulty">>;

/** The charts for the first so many slots, and why there are no more, if some slots are empty. */
export interface Filling {
  readonly charts: readonly FullChart[];
  /** A clause. */
  readonly obstacle?: string;
  /** Sentences that say more. */
  readonly detail?: string;
}

/** Ends a sentence with why a filling stopped. */
export function tellObstacle({ obstacle, detail }: Filling): string {
  return detail ? `${obstacle}. ${detail}` : `${obstacle}.`;
}

export function chartOf(id: string, shelf: string, { puzzle, solution, difficulty }: Candidate): FullChart {
  const { family, width, height, clues } = puzzle;
  return { id, family, width, height, shelf, fingerprint: fingerprintOf(puzzle), clues, solution, difficulty };
}
