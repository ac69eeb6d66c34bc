import type { Chart, Ending } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { findFlaws } from "./check.js";
import { type Grading, gradeSolved } from "./grade.js";
import { type SolveStatus, solvePuzzle } from "./solve.js";

export type Status = SolveStatus | "invalid";

/** The slow part of a chart's row. */
export interface Assessment {
  readonly status: Status;
  readonly endings: readonly Ending[];
  readonly grading?: Grading;
  /** Why there is no grading. */
  readonly note?: string;
}

const NOTES = {
  multiple: "Ambiguous: more than one solution.",
  none: "Unsolvable: no solution.",
  undecided: "Too slow: not solved in time.",
};

export function assessChart({ chart, timeoutSeconds }: { chart: Chart; timeoutSeconds: number }): Assessment {
  const [flaw] = findFlaws(chart);
  if (flaw) return { status: "invalid", endings: [], note: flaw.message };
  const { status, solutions: endings, ms } = solvePuzzle(chart, { timeoutSeconds });
  if (status !== "unique") return { status, endings: status === "multiple" ? endings : [], note: NOTES[status] };
  try {
    const secondsLeft = Math.max(timeoutSeconds - ms / 1000, Number.MIN_VALUE);
    return { status, endings, grading: gradeSolved(chart, endings[0], { timeoutSeconds: secondsLeft }) };
  } catch (error) {
    if (!(error instanceof SkerryError && error.code === "timeout")) throw error;
    return { status: "undecided", endings, note: "Too slow: one solution, but not graded in time." };
  }
}
