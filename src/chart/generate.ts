import { findConflict } from "../engines/generator/conflicts.js";
import { frameOf } from "../engines/generator/frame.js";
import type { Judge } from "../engines/generator/judge.js";
import { type Layout, layoutOf } from "../engines/generator/layout.js";
import { type Rejections, search } from "../engines/generator/search.js";
import {
  findUnmetDifficulty,
  findUnmetEnding,
  findUnmetPlaces,
  findUnmetSizes,
  spareClues,
} from "../engines/generator/unmet.js";
import { findSolutions } from "../engines/solver/solver.js";
import { familyOf } from "../families/registry.js";
import {
  type Chart,
  type Clue,
  type Difficulty,
  type Ending,
  type FamilyId,
  GRADES,
  type Grade,
  type Puzzle,
} from "../model/chart.js";
import { cellName } from "../model/grid.js";
import { type ChartOptions, optionsKey } from "../model/options.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { Random } from "../model/random.js";
import { checkEnding } from "./check.js";
import { deduce, difficultyOf, gradePuzzle, gradeSolved, listTechniques } from "./grade.js";
import { solvePuzzle } from "./solve.js";

/** Raised by every change that alters the charts of a seed. */
export const GENERATOR_VERSION = 1;

export type { Rejections };

export type SlotResult =
  | { readonly ok: true; readonly puzzle: Puzzle; readonly solution: Ending; readonly difficulty: Difficulty }
  | { readonly ok: false; readonly rejections: Rejections };

/** A time limit would let the machine's speed shape the charts. */
const NO_LIMIT = { timeoutSeconds: Infinity };

const LAYOUT_WORK = 20_000_000;

/** Throws a SkerryError if the options are malformed, or plainly cannot all be met. */
export function checkChartOptions(options: ChartOptions): void {
  const { rules, design } = familyOf(options.family);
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
  const frame = frameOf(familyOf(options.family).design, options);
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

/**
 * The options that a unique chart does not meet. Its stored solution and difficulty are taken on trust, and worked
 * out where it has none.
 */
export function findUnmetOptions(options: ChartOptions, chart: Chart): Problem[] {
  const describe = ({ family, width, height }: Puzzle | ChartOptions): string => `${family} ${width}x${height}`;
  if (describe(chart) !== describe(options)) {
    return [{ code: "wrong-board", message: `The chart is ${describe(chart)}, not ${describe(options)}.` }];
  }
  const solution = chart.solution ?? solvePuzzle(chart).solutions[0];
  return [
    ...(solution ? [...findUnmetSizes(options, solution), ...findUnmetEnding(options, solution)] : []),
    ...findUnmetPlaces(options, chart),
    ...familyOf(chart.family).design.findUnmet(options, { ...chart, solution }),
    ...findUnmetReasoning(options, chart),
    ...(options.minimal ? findSpareClues(chart) : []),
  ];
}

function findUnmetReasoning(options: ChartOptions, chart: Chart): Problem[] {
  const { grade, technique, minScore, maxScore } = options;
  if ([grade, technique, minScore, maxScore].every((option) => option === undefined)) return [];
  if (chart.difficulty && technique === undefined) return findUnmetDifficulty(options, chart.difficulty);
  try {
    const grading = gradePuzzle(chart);
    const problems = findUnmetDifficulty(options, grading);
    if (technique === undefined || grading.techniqueCounts[technique]) return problems;
    return [...problems, { code: "technique-unused", message: `The chart does not need the technique ${technique}.` }];
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    return [{ code: "not-graded", message: `The difficulty cannot be checked. ${error.message}` }];
  }
}

function findSpareClues(chart: Chart): Problem[] {
  return spareClues(chart, (puzzle) => solvePuzzle(puzzle).status === "unique").map(({ row, col }) => ({
    code: "spare-clue",
    message: `The chart is still unique without the clue at ${cellName({ row, col })}.`,
    cells: [{ row, col }],
  }));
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
  return findSolutions(encoding, { ...puzzle, clues }, 1, { work: LAYOUT_WORK }).solutions;
}

/** The checker and the solver have the last word. The search gives them only what it has proved, so a "no" is a bug. */
function certify(puzzle: Puzzle, solution: Ending): SlotResult {
  if (checkEnding(puzzle, solution).length > 0 || solvePuzzle(puzzle, NO_LIMIT).status !== "unique") {
    throw new Error(`The generator made a chart that is not unique with its ending: ${JSON.stringify(puzzle)}`);
  }
  return { ok: true, puzzle, solution, difficulty: difficultyOf(gradeSolved(puzzle, solution, NO_LIMIT)) };
}
