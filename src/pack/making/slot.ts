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

export function slotId(prefix: string, index: number): string {
  return `${prefix}-${String(index + 1).padStart(3, "0")}`;
}

/** What follows the prefix in the id of a slot's chart, or of one that replaced it. */
const SLOT_NUMBER = /^-(\d{3}|[1-9]\d{3,6})(-[1-9]\d*)?$/;

/** The index of the slot that an id names, if it names one. */
export function slotIndexOf(prefix: string, id: string): number | undefined {
  const number = Number(id.startsWith(prefix) && SLOT_NUMBER.exec(id.slice(prefix.length))?.[1]);
  return number > 0 ? number - 1 : undefined;
}

/** The date that an id names, if it is that of a day's chart or of one that replaced it. */
export function slotDateOf(prefix: string, id: string): string | undefined {
  return id.startsWith(prefix) ? /^-(\d{4}-\d\d-\d\d)(-[1-9]\d*)?$/.exec(id.slice(prefix.length))?.[1] : undefined;
}

export function chartOf(id: string, shelf: string, { puzzle, solution, difficulty }: Candidate): FullChart {
  const { family, width, height, clues } = puzzle;
  return { id, family, width, height, shelf, fingerprint: fingerprintOf(puzzle), clues, solution, difficulty };
}
