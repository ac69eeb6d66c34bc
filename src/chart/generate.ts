import { findConflict } from "../engines/generator/conflicts.js";
import { frameOf } from "../engines/generator/frame.js";
import type { Judge } from "../engines/generator/judge.js";
import { type Layout, layoutOf } from "../engines/generator/layout.js";
import { type Rejections, search } from "../engines/generator/search.js";
import { firstSolution } from "../engines/solver/solver.js";
import { designOf, familyOf } from "../families/registry.js";
import {
  type Clue,
  type Difficulty,
  type Ending,
  type FamilyId,
  GRADES,
  type Grade,
  type Puzzle,
} from "../model/chart.js";
import { type ChartOptions, optionsKey } from "../model/options.js";
import { SkerryError } from "../model/problem.js";
import { Random } from "../model/random.js";
import { Deadline, NO_LIMIT } from "./deadline.js";
import { examineChart } from "./examine.js";
import { deduce, difficultyOf, gradePuzzle, listTechniques } from "./grade.js";
import { solvePuzzle } from "./solve.js";

/** Raised by every change that alters the charts of a seed. */
export const GENERATOR_VERSION = 1;

export type { Rejections };

export type SlotResult =
  | { readonly ok: true; readonly puzzle: Puzzle; readonly solution: Ending; readonly difficulty: Difficulty }
  | { readonly ok: false; readonly rejections: Rejections };

const LAYOUT_WORK = 20_000_000;

/** Throws a SkerryError if the options are malformed, or plainly cannot all be met. */
export function checkChartOptions(options: ChartOptions): void {
  const { rules } = familyOf(options.family);
  const design = designOf(options.family);
  const conflict = findConflict(rules, design, options);
  if (conflict) throw new SkerryError(conflict.code, conflict.message);
  const { family, technique, grade } = options;
  if (technique === undefined) return;
  const tier = tierOf(family, technique);
  if (grade && GRADES.indexOf(tier) > GRADES.indexOf(grade)) {
    throw new SkerryError(
      "conflicting-options",
      `The technique ${technique} is ${tier}, so no ${grade} chart needs it.`,
    );
  }
}

/** The chart that a seed has in one slot. Each `retry` gives another, for when the first repeats an earlier slot's. */
export function generateSlot(options: ChartOptions, seed: string, slot: number, retry = 0): SlotResult {
  checkChartOptions(options);
  const frame = frameOf(designOf(options.family), options);
  const judge = judgeFor(options);
  const random = new Random(GENERATOR_VERSION, seed, optionsKey(options), slot, retry);
  const rejections: Rejections = {};
  const proposal = search(frame, judge, random, rejections);
  return proposal ? certify(proposal.puzzle, proposal.sketch.toEnding()) : { ok: false, rejections };
}

/** A clause that names the constraint that rejected most candidates. */
export function describeRejections(rejections: Readonly<Rejections>): string {
  const counts = Object.entries(rejections).sort(([nameA, a], [nameB, b]) => b - a || (nameA < nameB ? -1 : 1));
  if (counts.length === 0) return "no candidate was rejected";
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return `the constraint that rejected most candidates was "${counts[0][0]}" (${counts[0][1]} of ${total})`;
}

function tierOf(family: FamilyId, technique: string): Grade {
  const techniques = listTechniques(family);
  const found = techniques.find(({ id }) => id === technique);
  if (found) return found.tier;
  const known = techniques.map(({ id }) => id).join(", ");
  throw new SkerryError(
    "unknown-technique",
    `There is no technique "${technique}" in ${family}. Choose from ${known}.`,
  );
}

function judgeFor(options: ChartOptions): Judge {
  let layoutSolutions: readonly Ending[] | undefined;
  return {
    deduce: (puzzle, bounds) => deduce(puzzle, bounds).marks,
    countSolutions: (puzzle, limit) => solvePuzzle(puzzle, { ...NO_LIMIT, limit }).solutions.length,
    layoutEnding() {
      layoutSolutions ??= solveLayout(layoutOf(options));
      return layoutSolutions[0];
    },
    grade: (puzzle) => gradePuzzle(puzzle, NO_LIMIT),
    tierOf: (technique) => tierOf(options.family, technique),
  };
}

function solveLayout({ marked, ...puzzle }: Layout): Ending[] {
  const { rules, encoding } = familyOf(puzzle.family);
  const unknowns = rules.clueTypes.includes("unknown")
    ? marked.map((cell): Clue => ({ ...cell, type: "unknown" }))
    : [];
  const clues = [...puzzle.clues, ...unknowns];
  return firstSolution(encoding, { ...puzzle, clues }, LAYOUT_WORK);
}

/** The checker and the solver have the last word. The search gives them only what it has proved, so a "no" is a bug. */
function certify(puzzle: Puzzle, solution: Ending): SlotResult {
  const { grading, storedFaults } = examineChart({ ...puzzle, solution }, new Deadline(NO_LIMIT), { grade: true });
  if (!grading || storedFaults.length > 0) {
    throw new Error(`The generator made a chart that is not unique with its ending: ${JSON.stringify(puzzle)}`);
  }
  return { ok: true, puzzle, solution, difficulty: difficultyOf(grading) };
}
