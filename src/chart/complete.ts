import { type Chart, type Difficulty, type Ending, type Puzzle, withoutPath } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import type { Path } from "../model/path.js";
import type { Problem } from "../model/problem.js";
import { Deadline, type TimeLimit } from "./deadline.js";
import { examineChart } from "./examine.js";
import { difficultyOf } from "./grade.js";
import { withPath } from "./path/write.js";
import type { SolveStatus } from "./solve.js";

export interface CompletionJob extends TimeLimit {
  readonly chart: Puzzle;
  readonly isGraded: boolean;
  readonly wantsPath?: boolean;
}

/** Only a unique puzzle has a solution here. It lacks a difficulty or a path if none was asked for, or if time ran out. */
export interface Completion {
  readonly status: SolveStatus | "invalid";
  readonly solution?: Ending;
  readonly difficulty?: Difficulty;
  readonly path?: Path;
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

/** Gives a unique chart its solution, its current difficulty and its fingerprint, and renews its path if it has one. */
export function completeChart(chart: Chart, options: TimeLimit = {}): CompletedChart {
  const completion = completePuzzle({ ...options, chart, isGraded: true, wantsPath: chart.path !== undefined });
  return { status: completion.status, chart: withCompletion(chart, completion), problems: completion.problems };
}

export function completePuzzle({ chart, isGraded, wantsPath, timeoutSeconds }: CompletionJob): Completion {
  const deadline = new Deadline({ timeoutSeconds });
  const { status, solutions, problems, grading, path } = examineChart(chart, deadline, {
    grade: isGraded,
    path: wantsPath,
  });
  if (status !== "unique") return { status, problems };
  const isLate = (isGraded && !grading) || (wantsPath && !path);
  const late: Problem[] = isLate ? [{ code: "timeout", message: "The grader ran out of time." }] : [];
  return { status, solution: solutions[0], difficulty: grading && difficultyOf(grading), path, problems: late };
}

export function withCompletion(chart: Chart, { solution, difficulty = chart.difficulty, path }: Completion): Chart {
  if (!solution) return chart;
  const completed = { ...withoutPath(chart), fingerprint: fingerprintOf(chart), solution, difficulty };
  return path ? withPath(completed, path) : completed;
}
