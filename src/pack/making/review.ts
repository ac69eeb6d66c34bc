import { Deadline } from "../../chart/deadline.js";
import { examineChart } from "../../chart/examine.js";
import { difficultyOf, isCurrent } from "../../chart/grade.js";
import { type Needs, needsOf } from "../../chart/lessons.js";
import { withPath } from "../../chart/path/write.js";
import { promiseCheckOf } from "../../chart/promise-check.js";
import { verdictOf } from "../../chart/verify.js";
import type { Chart } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import type { ChartOptions } from "../../model/options.js";
import type { Excuse } from "../../model/pack.js";
import type { Problem } from "../../model/problem.js";
import { heldTo } from "../promises.js";
import { BUILD_LIMIT, refusalOf } from "./prove.js";
import type { FullChart } from "./slot.js";

/** A stored or hand-made chart to prove and hold to its shelf. The job may run on any thread. */
export interface ReviewJob {
  readonly chart: Chart;
  readonly options: ChartOptions;
  /** The excuses that it keeps in any case. */
  readonly excuses: readonly Excuse[];
  /** Those that it gets if it needs them. */
  readonly onOffer: readonly Excuse[];
  /** The options ask something new of its reasoning, which today's grader must judge whatever the stamp says. */
  readonly isAskedAnew: boolean;
  readonly regrade: boolean;
  /** It is a level of a campaign that teaches. */
  readonly isTaught?: boolean;
}

export type Review =
  | {
      /** With its true solution, and a difficulty that is true or trusted. */
      readonly chart: FullChart;
      readonly excuses: readonly Excuse[];
      /** What was false in the chart as it came. */
      readonly falsehood?: Problem;
      readonly needs?: Needs;
    }
  | { readonly fault: Problem };

export function reviewChart(job: ReviewJob): Review {
  const { chart: given, options, isAskedAnew, regrade } = job;
  const deadline = new Deadline(BUILD_LIMIT);
  const isTrusted = !regrade && given.difficulty !== undefined && !isCurrent(given.difficulty);
  const examination = examineChart(given, deadline, {
    grade: !isTrusted || isAskedAnew,
    path: given.path !== undefined,
  });
  const { solutions, grading, path } = examination;
  const difficulty = isTrusted ? given.difficulty : grading && difficultyOf(grading);
  if (examination.status !== "unique" || !difficulty || (isAskedAnew && !grading)) {
    return { fault: refusalOf(examination) };
  }
  const renewed = path ? withPath(given, path) : given;
  const { problems } = verdictOf(regrade ? { ...renewed, difficulty } : given, examination, deadline);
  // A score on a scale of the designer's own is no falsehood, and stays.
  const isMisgraded = problems.some(({ code }) => code !== "wrong-solution" && code !== "false-path");
  const stamp = regrade || isMisgraded ? undefined : given.difficulty;
  const chart = {
    ...(regrade || problems.some(({ code }) => code === "false-path") ? renewed : given),
    fingerprint: fingerprintOf(given),
    solution: solutions[0],
    difficulty: stamp ?? difficulty,
  };
  const firstUnmet = (excuses: readonly Excuse[]): Problem | undefined => {
    const unmetOf = (asked: ChartOptions): Problem | undefined =>
      promiseCheckOf(chart, { options: asked }, deadline, examination).unmet[0];
    const unmet = unmetOf(heldTo(options, chart, excuses));
    if (unmet || !isTrusted || !isAskedAnew) return unmet;
    return unmetOf(heldTo(withAnyScore(options), { ...chart, difficulty: undefined }, excuses));
  };
  const needs = job.isTaught && !isTrusted && grading ? needsOf(chart, grading, deadline.rest()) : undefined;
  const choices = choicesOf(job.onOffer);
  for (let place = 0; ; place++) {
    const excuses = [...job.excuses, ...choices[place]];
    const unmet = firstUnmet(excuses);
    if (!unmet) return { chart, excuses, falsehood: problems[0], needs };
    if (unmet.code === "timeout") return { fault: unmet };
    if (place === choices.length - 1) {
      return { fault: { code: "unfit-chart", message: `It does not fit the shelf. ${unmet.message}` } };
    }
  }
}

/** The stamp answers for the grade and the score. */
function withAnyScore(options: ChartOptions): ChartOptions {
  const { minScore, maxScore } = options;
  const bounds = {
    minScore: minScore === undefined ? undefined : 0,
    maxScore: maxScore === undefined ? undefined : Infinity,
  };
  return { ...options, grade: undefined, ...bounds };
}

/** None, each alone, and then all. */
function choicesOf(excuses: readonly Excuse[]): (readonly Excuse[])[] {
  return [[], ...excuses.map((excuse) => [excuse]), ...(excuses.length > 1 ? [excuses] : [])];
}
