import type { Difficulty, Puzzle } from "../../model/chart.js";
import { checkEnding } from "../check.js";
import type { Deadline } from "../deadline.js";
import { inTime } from "../examine.js";
import { difficultyOf, gradeSolved } from "../grade.js";
import type { Census } from "./census.js";

/** If an open draft's only ending needs no more clues, it is the finished chart's only one too. */
export function gradeDraft(puzzle: Puzzle, { status, solutions }: Census, deadline: Deadline): Difficulty | null {
  if (status !== "unique" || checkEnding(puzzle, solutions[0]).length > 0) return null;
  return inTime(() => difficultyOf(gradeSolved(puzzle, solutions[0], deadline.rest()))) ?? null;
}
