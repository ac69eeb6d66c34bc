import type { Chart, Ending } from "../model/chart.js";
import { Deadline } from "./deadline.js";
import { examineChart } from "./examine.js";
import type { Grading } from "./grade.js";
import type { SolveStatus } from "./solve.js";

export type Status = SolveStatus | "invalid";

/** The slow part of a chart's row. */
export interface Assessment {
  readonly status: Status;
  readonly endings: readonly Ending[];
  readonly grading?: Grading;
  /** Why there is no grading. */
  readonly note?: string;
}

const NOTES: Readonly<Record<string, string>> = {
  "multiple-solutions": "Ambiguous: more than one solution.",
  "no-solution": "Unsolvable: no solution.",
  timeout: "Too slow: not solved in time.",
};

export function assessChart({ chart, timeoutSeconds }: { chart: Chart; timeoutSeconds: number }): Assessment {
  const examination = examineChart(chart, new Deadline({ timeoutSeconds }), { grade: true });
  const { status, solutions: endings, grading } = examination;
  if (grading) return { status, endings, grading };
  if (status === "unique")
    return { status: "undecided", endings, note: "Too slow: one solution, but not graded in time." };
  const [{ code, message }] = examination.problems;
  return { status, endings: status === "multiple" ? endings : [], note: NOTES[code] ?? message };
}
