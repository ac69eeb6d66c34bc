import type { Chart } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { explainContradiction, explainPuzzle, type Step } from "./grade.js";
import { TIMEOUT, type Verdict, verifyChart } from "./verify.js";

export interface SolveJob {
  readonly chart: Chart;
  readonly timeoutSeconds: number;
  readonly explain?: boolean;
}

export interface Solved extends Verdict {
  /** To the solution or, where there is none, to the contradiction. */
  readonly steps?: readonly Step[];
}

/** Solves a chart from its clues alone, whatever solution or grade it has stored. */
export function solveJob({ chart, timeoutSeconds, explain }: SolveJob): Solved {
  const started = performance.now();
  const verdict = verifyChart({ ...chart, solution: undefined, difficulty: undefined }, { timeoutSeconds });
  if (!explain) return verdict;
  const limit = { timeoutSeconds: Math.max(timeoutSeconds - (performance.now() - started) / 1000, 0.001) };
  try {
    if (verdict.status === "unique") return { ...verdict, steps: explainPuzzle(chart, limit) };
    return { ...verdict, steps: (verdict.status === "none" && explainContradiction(chart, limit)?.steps) || [] };
  } catch (error) {
    if (!(error instanceof SkerryError) || error.code !== TIMEOUT) throw error;
    const problem = { code: TIMEOUT, message: "The explanation ran out of time." };
    return { ...verdict, ok: false, problems: [...verdict.problems, problem], steps: [] };
  }
}
