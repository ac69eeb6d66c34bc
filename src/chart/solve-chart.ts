import type { Chart } from "../model/chart.js";
import { Deadline } from "./deadline.js";
import { examineChart } from "./examine.js";
import type { Step } from "./explain.js";
import { keyStepsOf } from "./key-steps.js";
import { type Verdict, verdictOf, withProblems } from "./verify.js";

export interface SolveJob {
  readonly chart: Chart;
  readonly timeoutSeconds: number;
  readonly explain?: boolean;
  readonly keySteps?: boolean;
}

export interface Solved extends Verdict {
  /** To the solution or, where there is none, to the contradiction. */
  readonly steps?: readonly Step[];
}

/** Solves a chart from its clues alone, whatever solution or grade it has stored. */
export function solveJob({ chart, timeoutSeconds, explain, keySteps }: SolveJob): Solved {
  const deadline = new Deadline({ timeoutSeconds });
  const bare = { ...chart, solution: undefined, difficulty: undefined, path: undefined };
  const examination = examineChart(bare, deadline, { explain });
  const verdict = verdictOf(bare, examination, deadline);
  if (!explain) return verdict;
  const toEnding = examination.steps && keySteps ? keyStepsOf(chart.family, examination.steps) : examination.steps;
  const steps = toEnding ?? examination.contradiction?.steps;
  const solved = { ...verdict, steps: steps ?? [] };
  const isLate = verdict.status === "unique" && !steps;
  return isLate ? withProblems(solved, [{ code: "timeout", message: "The explanation ran out of time." }]) : solved;
}
