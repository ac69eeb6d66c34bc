import { Deadline, type TimeLimit } from "../../chart/deadline.js";
import { examineChart } from "../../chart/examine.js";
import { difficultyOf } from "../../chart/grade.js";
import type { Puzzle } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import type { Candidate } from "./slot.js";

/** For each chart of a build. A time limit can only make a build fail. It never changes a chart. */
export const BUILD_LIMIT: TimeLimit = { timeoutSeconds: 60 };

const VERDICTS = {
  multiple: "It has more than one solution.",
  none: "It has no solution.",
  undecided: `It could not be solved in ${BUILD_LIMIT.timeoutSeconds} seconds.`,
} as const;

/** Solves and grades a puzzle that did not come from the generator. Throws unless it is unique. */
export function prove(puzzle: Puzzle): Candidate {
  const { status, solutions, problems, grading } = examineChart(puzzle, new Deadline(BUILD_LIMIT), { grade: true });
  if (grading) return { puzzle, solution: solutions[0], difficulty: difficultyOf(grading) };
  if (status === "invalid") throw new SkerryError(problems[0].code, problems[0].message);
  if (status !== "unique") throw new SkerryError("not-unique", VERDICTS[status]);
  throw new SkerryError("timeout", `It could not be graded in ${BUILD_LIMIT.timeoutSeconds} seconds.`);
}
