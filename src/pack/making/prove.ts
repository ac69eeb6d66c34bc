import { difficultyOf, gradeSolved } from "../../chart/grade.js";
import { solvePuzzle } from "../../chart/solve.js";
import type { Puzzle } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import type { Candidate } from "./slot.js";

/** A time limit can only make a build fail. It never changes a chart. */
const TIME_LIMIT = { timeoutSeconds: 60 };

const VERDICTS = {
  multiple: "It has more than one solution.",
  none: "It has no solution.",
  undecided: `It could not be solved in ${TIME_LIMIT.timeoutSeconds} seconds.`,
} as const;

/** Solves and grades a puzzle that did not come from the generator. Throws unless it is unique. */
export function prove(puzzle: Puzzle): Candidate {
  const { status, solutions } = solvePuzzle(puzzle, TIME_LIMIT);
  if (status !== "unique") throw new SkerryError("not-unique", VERDICTS[status]);
  return { puzzle, solution: solutions[0], difficulty: difficultyOf(gradeSolved(puzzle, solutions[0], TIME_LIMIT)) };
}
