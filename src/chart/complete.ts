import type { Difficulty, Ending, Puzzle } from "../model/chart.js";
import { attempt, SkerryError } from "../model/problem.js";
import { findFlaws } from "./check.js";
import { difficultyOf, gradeSolved } from "./grade.js";
import { type SolveStatus, solvePuzzle } from "./solve.js";

export interface CompletionJob {
  readonly chart: Puzzle;
  readonly isGraded: boolean;
  /** For the solver, and again for the grader. */
  readonly timeoutSeconds: number;
}

/** Only a unique puzzle has a solution here. It lacks a difficulty if none was asked for, or if time ran out. */
export interface Completion {
  readonly status: SolveStatus | "invalid";
  readonly solution?: Ending;
  readonly difficulty?: Difficulty;
}

export function completePuzzle({ chart, isGraded, timeoutSeconds }: CompletionJob): Completion {
  if (findFlaws(chart).length > 0) return { status: "invalid" };
  const { status, solutions } = solvePuzzle(chart, { timeoutSeconds });
  if (status !== "unique") return { status };
  const grading = isGraded ? attempt(() => gradeSolved(chart, solutions[0], { timeoutSeconds })) : undefined;
  if (grading instanceof SkerryError && grading.code !== "timeout") throw grading;
  const difficulty = grading && !(grading instanceof SkerryError) ? difficultyOf(grading) : undefined;
  return { status, solution: solutions[0], difficulty };
}
