import { briefsFor } from "../engines/generator/briefs.js";
import { compose } from "../engines/generator/compose.js";
import { findConflict } from "../engines/generator/conflicts.js";
import { Failures, type Rejections } from "../engines/generator/method.js";
import { designOf, familyOf } from "../families/registry.js";
import type { Cell, Difficulty, Ending, Puzzle } from "../model/chart.js";
import { type ChartOptions, optionsKey } from "../model/options.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { Random } from "../model/random.js";
import { Deadline, NO_LIMIT } from "./deadline.js";
import { examineChart } from "./examine.js";
import { findDifficultyConflict } from "./generating/difficulty.js";
import { judgeFor } from "./generating/judge.js";
import { Vigil, type VigilOptions } from "./generating/vigil.js";
import { difficultyOf } from "./grade.js";

/** Raised by every change that alters the charts of a seed. */
export const GENERATOR_VERSION = 2;

export type { Rejections };

export interface SlotFailure {
  readonly ok: false;
  readonly rejections: Rejections;
  /** The cells left open in the attempt that came nearest to one solution. */
  readonly unsettled: readonly Cell[];
  /** Whether it was time that ran out, and not the attempts. */
  readonly isLate: boolean;
}

export type SlotResult =
  | { readonly ok: true; readonly puzzle: Puzzle; readonly solution: Ending; readonly difficulty: Difficulty }
  | SlotFailure;

export interface SlotOptions extends VigilOptions {
  /** Each gives another chart, for when the first repeats an earlier slot's. */
  readonly retry?: number;
}

/** Throws a SkerryError if the options are malformed, or plainly cannot all be met. */
export function checkChartOptions(options: ChartOptions): void {
  const conflict = conflictIn(options);
  if (conflict) throw new SkerryError(conflict.code, conflict.message);
}

function conflictIn(options: ChartOptions): Problem | undefined {
  const { family } = options;
  return findConflict(familyOf(family).rules, designOf(family), options) ?? findDifficultyConflict(options);
}

/** The chart that a seed has in one slot. */
export function generateSlot(options: ChartOptions, seed: string, slot: number, more: SlotOptions = {}): SlotResult {
  checkChartOptions(options);
  const { retry = 0 } = more;
  const design = designOf(options.family);
  const random = new Random(GENERATOR_VERSION, seed, optionsKey(options), slot, retry);
  const briefs = briefsFor({ options, design, retry, isSound: (drawn) => !conflictIn(drawn) }, random);
  const vigil = new Vigil(more);
  const failures = new Failures();
  const errand = { judge: judgeFor(options, vigil, random), random, failures, pulse: () => vigil.pulse() };
  const found = attempt(() => compose(design, options, briefs, errand));
  const isLate = found instanceof SkerryError;
  if (isLate && found.code !== "timeout") throw found;
  if (found && !isLate) return certify(found.puzzle, found.sketch.toEnding());
  return { ok: false, rejections: failures.rejections, unsettled: failures.unsettled, isLate };
}

/** A clause that names the constraint that rejected most candidates. */
export function describeRejections(rejections: Readonly<Rejections>): string {
  const counts = Object.entries(rejections).sort(([nameA, a], [nameB, b]) => b - a || (nameA < nameB ? -1 : 1));
  if (counts.length === 0) return "no candidate was rejected";
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return `the constraint that rejected most candidates was "${counts[0][0]}" (${counts[0][1]} of ${total})`;
}

/** The checker and the solver have the last word. The search gives them only what it has proved, so a "no" is a bug. */
function certify(puzzle: Puzzle, solution: Ending): SlotResult {
  const { grading, storedFaults } = examineChart({ ...puzzle, solution }, new Deadline(NO_LIMIT), { grade: true });
  if (!grading || storedFaults.length > 0) {
    throw new Error(`The generator made a chart that is not unique with its ending: ${JSON.stringify(puzzle)}`);
  }
  return { ok: true, puzzle, solution, difficulty: difficultyOf(grading) };
}
