import { Candidate } from "../engines/generator/candidate.js";
import { goalsOf } from "../engines/generator/difficulty.js";
import type { NamedGoal } from "../engines/generator/goals.js";
import type { Grading } from "../engines/generator/judge.js";
import { Request } from "../engines/generator/request.js";
import { terrainOf } from "../engines/generator/sketch.js";
import { designOf } from "../families/registry.js";
import type { Chart, Difficulty, Ending, Puzzle } from "../model/chart.js";
import { type ChartOptions, NO_CEILING } from "../model/options.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { Deadline, type TimeLimit } from "./deadline.js";
import { type Examination, examineChart, inTime } from "./examine.js";
import { GENERATOR_VERSION } from "./generate.js";
import { GraderAndSolver, rankedTechniques } from "./generating/judge.js";
import { type Needs, needsOf } from "./lessons.js";

/** What a pack asks of one of its charts. */
export interface Demand {
  /** The options that its shelf promises. */
  readonly options?: ChartOptions;
  /** Whether a promise about the order of the charts rests on its score. */
  readonly needsScore?: boolean;
  /** In a campaign that teaches, the techniques that were taught before it. */
  readonly taught?: readonly string[];
}

/** How a chart stands with its pack's promises, and what those about the whole pack need to know of it. */
export interface PromiseCheck {
  /** The stored solution is only named, as a copy from another thread would be kept for every chart of a pack. */
  readonly solution?: Ending | "stored";
  readonly score?: number;
  readonly needs?: Needs;
  /** The options that it does not meet, and a `timeout` if some check was cut short. */
  readonly unmet: readonly Problem[];
}

const LATE: Problem = { code: "timeout", message: "Time ran out before the chart was held to all its promises." };

/**
 * What a stored promise asks of a chart by this generator. The first set no ceiling beside a drawn ending or a least
 * score, nor on plain charts, whose stones could also touch.
 */
export function asPromised(options: ChartOptions, generator = GENERATOR_VERSION): ChartOptions {
  const { style, family, ending, minScore } = options;
  if (style === undefined || (style === "plain" && generator === 1)) {
    const adjacentStones = designOf(family).ownOptions.includes("adjacentStones");
    return { ...NO_CEILING, ...options, style: "plain", adjacentStones };
  }
  return generator === 1 && (ending || minScore !== undefined) ? { ...NO_CEILING, ...options } : options;
}

/** The options that a unique chart does not meet. */
export function findUnmetOptions(options: ChartOptions, chart: Chart, limit?: TimeLimit): readonly Problem[] {
  return promiseCheckOf(chart, { options }, new Deadline(limit)).unmet;
}

export function needsGrading({ difficulty }: Chart, { options, needsScore = false, taught }: Demand): boolean {
  if (taught) return true;
  const needs = options ? promisedBy(options).goals.map((goal) => goal.needs) : [];
  return needs.includes("grading") || (!difficulty && (needsScore || needs.includes("difficulty")));
}

/**
 * A well-formed chart's stored solution and difficulty are taken on trust. It is examined only for what they leave
 * unknown, unless the caller has done so already.
 */
export function promiseCheckOf(chart: Chart, demand: Demand, deadline: Deadline, examined?: Examination): PromiseCheck {
  const grade = needsGrading(chart, demand);
  const stored = fitsBoard(chart) ? chart.solution : undefined;
  const examination = examined ?? (grade || !stored ? examineChart(chart, deadline, { grade }) : undefined);
  const solution = stored ?? examination?.solutions[0];
  const score = (chart.difficulty ?? examination?.grading)?.score;
  const isUnfinished = examination?.status === "undecided" || examination?.status === "unique";
  if (!solution) return { score, unmet: isUnfinished ? [LATE] : [] };
  const { options } = demand;
  const unmet = options ? findUnmet(options, { ...chart, solution }, deadline, examination) : [];
  const grading = examination?.grading;
  const before = chart.teaches && demand.taught;
  const needs =
    demand.taught &&
    grading &&
    inTime(() => needsOf({ ...chart, solution: examination.solutions[0] }, grading, deadline.rest(), before));
  const isLate = grade && (!grading || (demand.taught && !needs)) && isUnfinished;
  return {
    solution: stored ? "stored" : solution,
    score,
    ...(needs && { needs }),
    unmet: isLate && !unmet.includes(LATE) ? [...unmet, LATE] : unmet,
  };
}

function fitsBoard({ solution, width, height }: Chart): boolean {
  return solution?.length === height && solution.every((row) => row.length === width);
}

/** The last that were asked for, since a pack's charts come a shelf at a time. */
let promised: { key: string; request: Request; goals: NamedGoal[] } | undefined;

/** The goals that the generator had to meet, less those that it may concede. */
function promisedBy(options: ChartOptions): { request: Request; goals: NamedGoal[] } {
  const key = JSON.stringify(options);
  if (promised?.key !== key) {
    const request = new Request(options, designOf(options.family)).asPromised();
    promised = { key, request, goals: goalsOf(request, rankedTechniques(options.family)) };
  }
  return promised;
}

/** A chart whose grading, or else whose stamp, is taken as given. */
class Graded extends Candidate {
  known?: Grading | Difficulty;

  override get grading(): Grading {
    return this.known as Grading;
  }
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
  const { request, goals } = promisedBy(options);
  const { board } = request;
  const clues = request.given.map((): Chart["clues"][number] | undefined => undefined);
  for (const clue of chart.clues) clues[board.indexOf(clue)] = clue;
  const judge = new GraderAndSolver(request, { until: Date.now() + 1000 * deadline.rest().timeoutSeconds });
  const candidate = new Graded(request, judge, clues, terrainOf(board, chart.solution));
  const isGraded = needsGrading(chart, { options });
  candidate.known = isGraded ? examination?.grading : chart.difficulty;
  const problems = goals.flatMap((goal): Problem[] => {
    if (!candidate.known && (goal.needs === "difficulty" || goal.needs === "grading")) return [];
    const faults = attempt(() => (goal.shortfall(candidate, Infinity) > 0 ? [goal.fault(candidate)] : []));
    return faults instanceof SkerryError ? [LATE] : faults;
  });
  if (!isGraded || (examination?.status !== "multiple" && examination?.status !== "none")) return problems;
  return [
    ...problems,
    { code: "not-graded", message: `The difficulty cannot be checked. ${examination.problems[0].message}` },
  ];
}
