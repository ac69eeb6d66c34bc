import type { Position } from "../engines/generator/anneal.js";
import type { Candidate } from "../engines/generator/candidate.js";
import { type Changes, explainFailure, type Failure } from "../engines/generator/failure.js";
import type { Goal } from "../engines/generator/goals.js";
import type { Request } from "../engines/generator/request.js";
import { attempts, type Job } from "../engines/generator/search.js";
import type { Difficulty, Ending, Puzzle } from "../model/chart.js";
import { type ChartOptions, optionsKey } from "../model/options.js";
import { attempt, SkerryError } from "../model/problem.js";
import { Random } from "../model/random.js";
import { Deadline, NO_LIMIT } from "./deadline.js";
import { examineChart } from "./examine.js";
import { conflictIn, soundRequest } from "./generating/conflicts.js";
import { GraderAndSolver, type Watch } from "./generating/judge.js";
import { GRADER_VERSION } from "./grade.js";

/** Raised by every change that alters the charts of a seed. */
export const GENERATOR_VERSION = 3;

/** A slot that has repeated so many charts is running out of those that keep to the habits of setters. */
const RETRIES_WITH_HABITS = 4;

export interface SlotFailure extends Failure {
  readonly ok: false;
  /** Whether it was time that ran out, and not the attempts. Then no goal is to blame. */
  readonly isLate: boolean;
}

export type SlotResult =
  | { readonly ok: true; readonly puzzle: Puzzle; readonly solution: Ending; readonly difficulty: Difficulty }
  | SlotFailure;

export interface SlotOptions extends Watch {
  /** Each gives another chart, for when the first repeats an earlier slot's. */
  readonly retry?: number;
  /** The share of the usual work that may be done. With this, a failure is not looked into. */
  readonly effort?: number;
  /** What the chart must be beyond its options. */
  readonly goal?: Goal;
}

/** Throws a SkerryError if the options are malformed, or plainly cannot all be met. */
export function checkChartOptions(options: ChartOptions): void {
  soundRequest(options);
}

/** The chart that a seed has in one slot. */
export function generateSlot(options: ChartOptions, seed: string, slot: number, more: SlotOptions = {}): SlotResult {
  const { retry = 0, effort = 1, goal } = more;
  const request = soundRequest(options);
  const judgeFor = (each: Request): GraderAndSolver => new GraderAndSolver(each, more);
  const result = attempt(() =>
    search(
      {
        request,
        judge: judgeFor(request),
        judgeFor,
        random: new Random(GENERATOR_VERSION, seed, optionsKey(options), slot, retry),
        isSound: (drawn) => !conflictIn(drawn),
        isRunningOut: retry >= RETRIES_WITH_HABITS,
        effort,
        goal,
      },
      more.effort === undefined,
    ),
  );
  if (!(result instanceof SkerryError)) return result;
  if (result.code !== "timeout") throw result;
  return { ok: false, isLate: true, goal: "time", unsettled: [] };
}

function search(job: Job, explains: boolean): SlotResult {
  const missed: Position[] = [];
  for (const position of attempts(job)) {
    if (position.willDo) return certify(position.candidate);
    missed.push(position);
  }
  return { ok: false, isLate: false, ...(explains ? explainFailure(job, missed) : { goal: "effort", unsettled: [] }) };
}

/** The checker and the solver have the last word. The search gives them only what the grader has solved, so a "no" is a bug. */
function certify({ puzzle, ending: solution, grading: { grade, score } }: Candidate): SlotResult {
  const { status, storedFaults } = examineChart({ ...puzzle, solution }, new Deadline(NO_LIMIT));
  if (status !== "unique" || storedFaults.length > 0)
    throw new Error(`The generator made a chart that is not unique with its ending: ${JSON.stringify(puzzle)}`);
  return { ok: true, puzzle, solution, difficulty: { grade, score, grader: GRADER_VERSION } };
}

/** A clause that names the goal that failed. */
export function describeFailure({ goal }: Failure): string {
  if (goal === "islands") return "no islands were found that fit the board";
  return `no candidate met the goal "${goal}"`;
}

/** A sentence that names the nearest request that works. */
export function describeNearest(nearest: Changes | undefined): string {
  if (!nearest) return "No request near this one was found to work.";
  const changes = Object.entries(nearest).map(([name, value]) => (value === null ? `no ${name}` : `${name} ${value}`));
  return `The nearest request that works has ${new Intl.ListFormat("en-GB").format(changes)}.`;
}
