import type { Aids } from "../deduce/reasoning.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { DEFAULT_TIMEOUT_SECONDS, solvePuzzle } from "./solve.js";

export interface GradeOptions {
  /** 10 by default. May be `Infinity`. */
  readonly timeoutSeconds?: number;
}

export interface SolverAids extends Aids {
  solution(): Ending;
}

export function notUnique(status: "none" | "multiple"): SkerryError {
  const count = status === "none" ? "no solution" : "more than one solution";
  return new SkerryError("not-unique", `The chart has ${count}, so no reasoning leads to its ending.`);
}

/** Aids that never call the solver and never run out of time. */
export function plainAids(solution?: Ending): Aids {
  return { solution: () => solution, onlySolution: () => undefined, checkTime: () => {}, work: 0, mayGiveUp: false };
}

/** Aids for a puzzle that must be unique. The solver is called only once the named techniques run out. */
export function solverAids(
  puzzle: Puzzle,
  { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: GradeOptions,
  stored?: Ending,
): SolverAids {
  if (!(timeoutSeconds >= 0))
    throw new SkerryError("bad-option", `The timeout is ${timeoutSeconds}, but must be a number of seconds.`);
  const deadline = performance.now() + timeoutSeconds * 1000;
  const timeout = (): SkerryError =>
    new SkerryError("timeout", `The chart could not be worked through in ${timeoutSeconds} s.`);
  let known = stored;
  const solution = (): Ending => {
    if (known) return known;
    const { status, solutions } = solvePuzzle(puzzle, {
      timeoutSeconds: Math.max(deadline - performance.now(), 1) / 1000,
    });
    if (status === "undecided") throw timeout();
    if (status !== "unique") throw notUnique(status);
    known = solutions[0];
    return known;
  };
  const checkTime = (): void => {
    if (performance.now() > deadline) throw timeout();
  };
  return { solution, onlySolution: solution, checkTime, work: 0, mayGiveUp: false };
}
