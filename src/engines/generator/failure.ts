import type { Cell } from "../../model/chart.js";
import { type ChartOptions, isGiven, NO_CEILING } from "../../model/options.js";
import type { Position } from "./anneal.js";
import type { Candidate, Need } from "./candidate.js";
import { goalsOf } from "./difficulty.js";
import type { NamedGoal } from "./goals.js";
import { Request } from "./request.js";
import { attempts, type Job } from "./search.js";
import { doubtOf } from "./solve-goals.js";
import { TUNING } from "./tuning.js";

/** Options to change, each with its new value or with `null` if it is to go. */
export type Changes = { readonly [Name in keyof ChartOptions]?: ChartOptions[Name] | null };

/** Why a search found no chart. Plain JSON. */
export interface Failure {
  /** The option that was not met, "uniqueness", or "islands" if none could be drawn that fit the board. */
  readonly goal: string;
  /** The least change to the request that is known to give a chart. */
  readonly nearest?: Changes;
  /** The cells left open in the attempt that came nearest to one solution. */
  readonly unsettled: readonly Cell[];
}

/** An option that means nothing without another goes with it. */
const DEPENDANTS: Partial<Record<keyof ChartOptions, Changes>> = {
  numbers: { eachOnce: null },
  layout: { exactLayout: null },
};

/** `missed` has the best of each attempt that had a candidate. */
export function explainFailure(job: Job, missed: readonly Position[]): Failure {
  const goals = goalsOf(job.request.asPromised(), job.judge.techniques);
  const meets = ({ goals: joined, unmet }: Position, need: Need): boolean =>
    joined.some(({ needs }) => needs === need) && !unmet.some(({ needs }) => needs === need);
  const costOf = (candidate: Candidate): number =>
    goals.reduce((sum, goal) => sum + goal.shortfall(candidate, Infinity), 0);
  // A candidate that the grader solves is a chart, and so shows a request that works.
  const [example] = missed
    .filter((position) => meets(position, "solve"))
    .map(({ candidate }) => ({ candidate, cost: costOf(candidate) }))
    .filter(({ cost }) => cost > 0)
    .sort((a, b) => a.cost - b.cost);
  if (example) {
    const nearest = changesFor(example.candidate, goals, job.request.options);
    return { goal: Object.keys(nearest)[0], nearest, unsettled: [] };
  }
  const nearest = findNearest(job, goals);
  const ambiguous = missed.filter(({ unmet }) => unmet.some(({ needs }) => needs === "count"));
  const [open = []] = ambiguous
    .map(({ candidate }) => doubtOf(candidate))
    .flatMap((doubt) => (doubt === "none" ? [] : [doubt.open]))
    .sort((a, b) => a.length - b.length);
  const named = missed.flatMap(({ unmet }) => unmet.filter((goal): goal is NamedGoal => "option" in goal));
  const isSomeUnique = missed.some((position) => meets(position, "count"));
  const goal =
    isSomeUnique && nearest
      ? Object.keys(nearest)[0]
      : ambiguous.length > 0 || isSomeUnique
        ? "uniqueness"
        : (named[0]?.option ?? "islands");
  return { goal, nearest, unsettled: open.map((cell) => job.request.board.cellAt(cell)) };
}

/** How the options must change for a chart to meet them. */
function changesFor(chart: Candidate, goals: readonly NamedGoal[], options: ChartOptions): Changes {
  const changes = goals
    .filter((goal) => goal.shortfall(chart, Infinity) > 0)
    .map((goal) => goal.nearest?.(chart) ?? without(goal.option, options));
  return Object.assign({}, ...changes);
}

function without(option: keyof ChartOptions, options: ChartOptions): Changes {
  const dependants = Object.entries(DEPENDANTS[option] ?? {}).filter(([name]) =>
    isGiven(options[name as keyof ChartOptions]),
  );
  return { [option]: null, ...Object.fromEntries(dependants) };
}

/** Searches briefly without each option in turn, then with no ceiling, and last with no option at all. */
function findNearest(job: Job, goals: readonly NamedGoal[]): Changes | undefined {
  const { options, design } = job.request;
  const { family, width, height } = options;
  const given = ["exactLayout" as const, ...goals.map(({ option }) => option).reverse()].filter((name) =>
    isGiven(options[name]),
  );
  const dropping = (changes: Changes): ChartOptions => ({
    ...options,
    ...Object.fromEntries(Object.keys(changes).map((name) => [name, undefined])),
  });
  const looser = [
    ...given.map((name) => dropping(without(name, options))),
    { ...options, ...NO_CEILING },
    { family, width, height },
  ];
  for (const each of looser) {
    const request = new Request(each, design);
    const effort = TUNING.effortForNearest / looser.length;
    for (const position of job.isSound(request)
      ? attempts({ ...job, request, judge: job.judgeFor(request), effort })
      : []) {
      if (!position.willDo) continue;
      const changes = changesFor(position.candidate, goals, options);
      // A layout is broken by any clue beyond an exact one's.
      return each.layout && "layout" in changes
        ? { exactLayout: null }
        : Object.keys(changes).length > 0
          ? changes
          : undefined;
    }
  }
  return undefined;
}
