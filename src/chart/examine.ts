import type { Ending, Puzzle } from "../model/chart.js";
import { sameEnding } from "../model/grid.js";
import type { Path } from "../model/path.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { checkEnding, findFlaws } from "./check.js";
import type { Deadline } from "./deadline.js";
import type { Contradiction, Step } from "./explain.js";
import { explainContradiction, explainSolved } from "./explain.js";
import { type Grading, gradeSolved } from "./grade.js";
import { confirm, judgeAnswer } from "./judgement.js";
import { pathOf } from "./path/write.js";
import { type SolveStatus, solvePuzzle } from "./solve.js";

/** What to find out besides the number of solutions. */
export interface Questions {
  /** Have the second solver confirm the count. */
  readonly independent?: boolean;
  readonly grade?: boolean;
  readonly explain?: boolean;
  readonly path?: boolean;
}

export interface Examination {
  readonly status: SolveStatus | "invalid";
  /** Up to two, each passed by the checker. */
  readonly solutions: readonly Ending[];
  /** Why the status is not `unique`. */
  readonly problems: readonly Problem[];
  /** The rules that the stored solution breaks. */
  readonly storedFaults: readonly Problem[];
  /** The first solver's time. */
  readonly ms: number;
  // Each of these is absent where it was not asked for, does not apply, or ran out of time.
  readonly grading?: Grading;
  readonly steps?: readonly Step[];
  readonly path?: Path;
  readonly contradiction?: Contradiction;
}

type Examined = Puzzle & { readonly solution?: Ending };

/** Solves, checks and grades a chart under one deadline. Every command and promise check learns of a chart here. */
export function examineChart(chart: Examined, deadline: Deadline, questions: Questions = {}): Examination {
  const flaws = findFlaws(chart);
  if (flaws.length > 0) return { status: "invalid", solutions: [], problems: flaws, storedFaults: [], ms: 0 };
  const counted = count(chart, deadline, questions);
  const { grade, explain, path } = questions;
  if (counted.status === "none" && explain) {
    return { ...counted, contradiction: explainContradiction(chart, deadline.rest()) };
  }
  if (counted.status !== "unique") return counted;
  const [solution] = counted.solutions;
  return {
    ...counted,
    grading: grade ? inTime(() => gradeSolved(chart, solution, deadline.rest())) : undefined,
    steps: explain ? inTime(() => explainSolved(chart, solution, deadline.rest())) : undefined,
    path: path ? inTime(() => pathOf(chart, deadline.rest(), solution)) : undefined,
  };
}

function count(chart: Examined, deadline: Deadline, { independent }: Questions): Examination {
  const answer = solvePuzzle(chart, deadline.rest());
  const storedFaults = checkStoredSolution(chart, answer.solutions);
  const known = chart.solution && storedFaults.length === 0 ? [chart.solution] : [];
  const first = judgeAnswer(chart, "The solver", answer, known);
  const judgement = independent && first.status !== "undecided" ? confirm(chart, first, deadline.rest()) : first;
  return { ...judgement, storedFaults, ms: answer.ms };
}

function checkStoredSolution(chart: Examined, found: readonly Ending[]): Problem[] {
  const stored = chart.solution;
  // A solver's solution goes through the checker anyway.
  if (!stored || found.some((solution) => sameEnding(solution, stored))) return [];
  return checkEnding(chart, stored).map(({ message, cells }) => ({
    code: "wrong-solution",
    message: `The stored solution is wrong. ${message}`,
    cells,
  }));
}

/** The result, or nothing if the work runs out of time. */
export function inTime<T>(work: () => T): T | undefined {
  const result = attempt(work);
  if (!(result instanceof SkerryError)) return result;
  if (result.code === "timeout") return undefined;
  throw result;
}
