import { concessionsTo } from "../engines/generator/briefs.js";
import { findUnmetStyle } from "../engines/generator/styles.js";
import {
  findUnmetDifficulty,
  findUnmetEnding,
  findUnmetNumbers,
  findUnmetPlaces,
  findUnmetSizes,
  spareClues,
} from "../engines/generator/unmet.js";
import { designOf } from "../families/registry.js";
import type { Chart, Ending, Puzzle } from "../model/chart.js";
import { cellName } from "../model/grid.js";
import { type ChartOptions, NO_CEILING } from "../model/options.js";
import type { Problem } from "../model/problem.js";
import { Deadline, type TimeLimit } from "./deadline.js";
import { type Examination, examineChart } from "./examine.js";
import { GENERATOR_VERSION } from "./generate.js";
import { promisedCeiling } from "./generating/difficulty.js";

/** What a pack asks of one of its charts. */
export interface Demand {
  /** The options that its shelf promises. */
  readonly options?: ChartOptions;
  /** Whether a promise about the order of the charts rests on its score. */
  readonly needsScore?: boolean;
}

/** How a chart stands with its pack's promises, and what those about the whole pack need to know of it. */
export interface Standing {
  /** The stored solution is only named, as a copy from another thread would be kept for every chart of a pack. */
  readonly solution?: Ending | "stored";
  readonly score?: number;
  /** The options that it does not meet, and a `timeout` if some check was cut short. */
  readonly unmet: readonly Problem[];
}

const LATE: Problem = { code: "timeout", message: "Time ran out before the chart was held to all its promises." };

/** What a stored promise asks of a chart by this generator. The first set no ceiling on plain charts, and let their stones touch. */
export function asPromised(options: ChartOptions, generator = GENERATOR_VERSION): ChartOptions {
  const { style, family } = options;
  if (style !== undefined && (style !== "plain" || generator > 1)) return options;
  const adjacentStones = designOf(family).ownOptions.includes("adjacentStones");
  return { ...NO_CEILING, ...options, style: "plain", adjacentStones };
}

/** The options that a unique chart does not meet. */
export function findUnmetOptions(options: ChartOptions, chart: Chart, limit?: TimeLimit): readonly Problem[] {
  return standingOf(chart, { options }, new Deadline(limit)).unmet;
}

export function needsGrading({ difficulty }: Chart, { options, needsScore = false }: Demand): boolean {
  if (options && (options.technique !== undefined || promisedCeiling(options).isSet)) return true;
  return !difficulty && (needsScore || (options?.grade ?? options?.minScore ?? options?.maxScore) !== undefined);
}

/**
 * A well-formed chart's stored solution and difficulty are taken on trust. It is examined only for what they leave
 * unknown, unless the caller has done so already.
 */
export function standingOf(chart: Chart, demand: Demand, deadline: Deadline, examined?: Examination): Standing {
  const grade = needsGrading(chart, demand);
  const stored = fitsBoard(chart) ? chart.solution : undefined;
  const examination = examined ?? (grade || !stored ? examineChart(chart, deadline, { grade }) : undefined);
  const solution = stored ?? examination?.solutions[0];
  const score = (chart.difficulty ?? examination?.grading)?.score;
  const isUnfinished = examination?.status === "undecided" || examination?.status === "unique";
  if (!solution) return { score, unmet: isUnfinished ? [LATE] : [] };
  const { options } = demand;
  const unmet = options ? findUnmet(options, { ...chart, solution }, deadline, examination) : [];
  const isLate = grade && !examination?.grading && isUnfinished;
  return {
    solution: stored ? "stored" : solution,
    score,
    unmet: isLate && !unmet.includes(LATE) ? [...unmet, LATE] : unmet,
  };
}

function fitsBoard({ solution, width, height }: Chart): boolean {
  return solution?.length === height && solution.every((row) => row.length === width);
}

function findUnmet(
  options: ChartOptions,
  chart: Chart & { readonly solution: Ending },
  deadline: Deadline,
  examination: Examination | undefined,
): Problem[] {
  const describe = ({ family, width, height }: Puzzle | ChartOptions): string => `${family} ${width}x${height}`;
  if (describe(chart) !== describe(options)) {
    return [{ code: "wrong-board", message: `The chart is ${describe(chart)}, not ${describe(options)}.` }];
  }
  const design = designOf(chart.family);
  return [
    ...findUnmetSizes(options, chart.solution),
    ...findUnmetEnding(options, chart.solution),
    ...findUnmetPlaces(options, chart),
    ...findUnmetNumbers(options, chart),
    ...findUnmetStyle(options, design, chart, chart.solution),
    ...design.findUnmet({ ...options, ...concessionsTo(options, design) }, chart),
    ...findUnmetReasoning(options, chart, examination),
    ...(options.minimal ? findSpareClues(chart, deadline) : []),
  ];
}

function findUnmetReasoning(options: ChartOptions, chart: Chart, examination: Examination | undefined): Problem[] {
  if (!needsGrading(chart, { options })) return chart.difficulty ? findUnmetDifficulty(options, chart.difficulty) : [];
  if (examination?.status === "multiple" || examination?.status === "none") {
    return [{ code: "not-graded", message: `The difficulty cannot be checked. ${examination.problems[0].message}` }];
  }
  const grading = examination?.grading;
  if (!grading) return [];
  const { technique } = options;
  const problems = [...findUnmetDifficulty(options, grading), ...promisedCeiling(options).findUnmet(grading)];
  if (technique === undefined || grading.techniqueCounts[technique]) return problems;
  return [...problems, { code: "technique-unused", message: `The chart does not need the technique ${technique}.` }];
}

function findSpareClues(chart: Chart, deadline: Deadline): Problem[] {
  let isLate = false;
  const isUnique = (puzzle: Puzzle): boolean => {
    const status = deadline.isPast ? "undecided" : examineChart(puzzle, deadline).status;
    isLate ||= status === "undecided";
    return status === "unique";
  };
  const problems = spareClues(chart, isUnique).map(
    ({ row, col }): Problem => ({
      code: "spare-clue",
      message: `The chart is still unique without the clue at ${cellName({ row, col })}.`,
      cells: [{ row, col }],
    }),
  );
  return isLate ? [...problems, LATE] : problems;
}
