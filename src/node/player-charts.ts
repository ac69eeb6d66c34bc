import type { Chart, Difficulty } from "../model/chart.js";
import { type Problem, SkerryError } from "../model/problem.js";
import { difficultyOf, gradePuzzle } from "../pipeline/grade.js";
import { TIMEOUT, verifyChart } from "../pipeline/verify.js";
import type { PageChart } from "../player/data.js";

export interface Prepared {
  readonly chart: PageChart;
  readonly problems: readonly Problem[];
}

function gradeInTime(chart: Chart, timeoutSeconds: number): Difficulty | undefined {
  try {
    return difficultyOf(gradePuzzle(chart, { timeoutSeconds }));
  } catch (error) {
    if (error instanceof SkerryError && error.code === TIMEOUT) return undefined;
    throw error;
  }
}

/** Gives a unique chart its true solution and, if it has none, a grade. Any other chart is marked with its fault. */
export function prepareChart({ chart, timeoutSeconds }: { chart: Chart; timeoutSeconds: number }): Prepared {
  const { status, solutions, problems } = verifyChart({ ...chart, difficulty: undefined }, { timeoutSeconds });
  if (status !== "unique") {
    return { chart: { ...chart, solution: undefined, difficulty: undefined, fault: status }, problems };
  }
  const difficulty = chart.difficulty ?? gradeInTime(chart, timeoutSeconds);
  return { chart: { ...chart, solution: solutions[0], difficulty }, problems };
}
