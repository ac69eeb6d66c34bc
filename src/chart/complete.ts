import type { Chart, Difficulty, Ending, Puzzle } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import type { Problem } from "../model/problem.js";
import { Deadline, type TimeLimit } from "./deadline.js";
import { examineChart } from "./examine.js";
import { difficultyOf } from "./grade.js";
import type { SolveStatus } from "./solve.js";

export interface CompletionJob extends TimeLimit {
  readonly chart: Puzzle;
  readonly isGraded: boolean;
}

/** Only a unique puzzle has a solution here. It lacks a difficulty if none was asked for, or if time ran out. */
export interface Completion {
  readonly status: SolveStatus | "invalid";
  readonly solution?: Ending;
  readonly difficulty?: Difficulty;
  /** Why something is lacking. */
  readonly problems: readonly Problem[];
}

export interface CompletedChart {
  readonly status: SolveStatus | "invalid";
  /** As it was given, unless it is unique. */
  readonly chart: Chart;
  /** Why the chart is not complete. Empty if it is. */
  readonly problems: readonly Problem[];
}

/** Gives a unique chart its solution, its current difficulty and its fingerprint. */
export function completeChart(chart: Chart, options: TimeLimit = {}): CompletedChart {
  const completion = completePuzzle({ ...options, chart, isGraded: true });
  return { status: completion.status, chart: withCompletion(chart, completion), problems: completion.problems };
}

export function completePuzzle({ chart, isGraded, timeoutSeconds }: CompletionJob): Completion {
  const deadline = new Deadline({ timeoutSeconds });
  const { status, solutions, problems, grading } = examineChart(chart, deadline, { grade: isGraded });
  if (status !== "unique") return { status, problems };
  const late: Problem[] = isGraded && !grading ? [{ code: "timeout", message: "The grader ran out of time." }] : [];
  return { status, solution: solutions[0], difficulty: grading && difficultyOf(grading), problems: late };
}

export function withCompletion(chart: Chart, { solution, difficulty = chart.difficulty }: Completion): Chart {
  return solution ? { ...chart, fingerprint: fingerprintOf(chart), solution, difficulty } : chart;
}
