import { Deadline, type TimeLimit } from "../../chart/deadline.js";
import { type Examination, examineChart } from "../../chart/examine.js";
import { difficultyOf } from "../../chart/grade.js";
import type { Puzzle } from "../../model/chart.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import type { Candidate } from "./slot.js";

/** A clock can only make a build fail. It never changes a chart. */
export const BUILD_LIMIT: TimeLimit = { timeoutSeconds: 60 };

/** Solves and grades a puzzle that did not come from the generator. Throws unless it is unique. */
export function prove(puzzle: Puzzle): Candidate {
  const examination = examineChart(puzzle, new Deadline(BUILD_LIMIT), { grade: true });
  const { solutions, grading } = examination;
  if (grading) return { puzzle, solution: solutions[0], difficulty: difficultyOf(grading) };
  const { code, message } = refusalOf(examination);
  throw new SkerryError(code, message);
}

/** Why an examination gave no grade. */
export function refusalOf({ status, problems }: Examination): Problem {
  if (status === "invalid") return problems[0];
  if (status === "multiple") return { code: "not-unique", message: "It has more than one solution." };
  if (status === "none") return { code: "not-unique", message: "It has no solution." };
  const work = status === "unique" ? "graded" : "solved";
  return { code: "timeout", message: `It could not be ${work} in ${BUILD_LIMIT.timeoutSeconds} seconds.` };
}
