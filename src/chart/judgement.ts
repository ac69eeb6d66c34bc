import type { Ending, Puzzle } from "../model/chart.js";
import { differingCells, sameEnding } from "../model/grid.js";
import type { Problem } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { checkEnding } from "./check.js";
import type { TimeLimit } from "./deadline.js";
import { leavesUndecided, tooLargeFor } from "./size-limit.js";
import type { SolveResult } from "./solve.js";
import { solveIndependently } from "./solve-independently.js";

type Answer = Pick<SolveResult, "status" | "solutions" | "isTooLarge">;

/** A solver's answer that the checker has been over, with why the puzzle is not unique, if it is not. */
export type Judgement = Answer & { readonly problems: readonly Problem[] };

const SOLUTION_COUNTS: Readonly<Record<string, number>> = { none: 0, unique: 1, multiple: 2 };

/** Trusts no solver: its solutions must obey the rules, and must include the `known` ones if it claims to have all. */
export function judgeAnswer(
  puzzle: Puzzle,
  solver: string,
  { status, solutions, isTooLarge }: Answer,
  known: readonly Ending[],
): Judgement {
  const fault = (what: string): Judgement => {
    const message = `${solver} ${what}. This is a fault in Skerry: please report it with the chart.`;
    return { status: "undecided", solutions: [], problems: [{ code: "solver-fault", message }] };
  };
  if (solutions.some((solution) => checkEnding(puzzle, solution).length > 0)) return fault("broke a rule");
  if (status === "undecided") {
    const late: Problem = { code: "timeout", message: `${solver} ran out of time.` };
    return { status, solutions, problems: [isTooLarge ? tooLargeFor(solver) : late] };
  }
  if (solutions.length !== SOLUTION_COUNTS[status]) return fault("miscounted its solutions");
  if (status === "multiple") {
    const cells = differingCells(solutions[0], solutions[1]);
    if (cells.length === 0) return fault("gave one solution twice");
    const message = `There is more than one solution. Two of them differ in ${countOf(cells.length, "cell")}.`;
    return { status, solutions, problems: [{ code: "multiple-solutions", message, cells }] };
  }
  if (known.some((ending) => status === "none" || !sameEnding(ending, solutions[0]))) return fault("missed a solution");
  const problems: Problem[] = status === "none" ? [{ code: "no-solution", message: "There is no solution." }] : [];
  return { status, solutions, problems };
}

/** Each solver is held to the other's solutions, so they cannot disagree without one being caught. */
export function confirm(puzzle: Puzzle, first: Judgement, limit: TimeLimit): Judgement {
  const second = judgeAnswer(puzzle, "The second solver", solveIndependently(puzzle, limit), first.solutions);
  const again = judgeAnswer(puzzle, "The solver", first, second.solutions);
  if (again.status === "undecided") return again;
  if (second.status !== "undecided") return first;
  // Two endings that the checker has passed are proof enough, however slow the second solver is.
  if (first.status === "multiple" && leavesUndecided(second.problems[0])) return first;
  return { ...second, solutions: first.solutions };
}
