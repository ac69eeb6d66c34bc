import type { TrialContext } from "../engines/grader/reasoning.js";
import { ALL_WORK } from "../engines/grader/trials/budget.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { DEFAULT_TIMEOUT_SECONDS } from "./deadline.js";
import { TOO_LARGE } from "./size-limit.js";
import { solvePuzzle } from "./solve.js";

export interface GradeOptions {
  /** 10 by default. May be `Infinity`. */
  readonly timeoutSeconds?: number;
}

export interface SolvingContext extends TrialContext {
  solution(): Ending;
}

export function notUnique(status: "none" | "multiple"): SkerryError {
  const count = status === "none" ? "no solution" : "more than one solution";
  return new SkerryError("not-unique", `The chart has ${count}, so no reasoning leads to its ending.`);
}

/** A context that never calls the solver and never runs out of time. */
export function plainContext(solution?: Ending): TrialContext {
  return { solution: () => solution, onlySolution: () => undefined, checkTime: () => {}, work: 0, mayGiveUp: false };
}

/** The context for a puzzle that must be unique. The solver is called only once the named techniques run out. */
export function solvingContext(
  puzzle: Puzzle,
  { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS }: GradeOptions,
  stored?: Ending,
): SolvingContext {
  if (!(timeoutSeconds >= 0))
    throw new SkerryError("bad-option", `The timeout is ${timeoutSeconds}, but must be a number of seconds.`);
  const deadline = performance.now() + timeoutSeconds * 1000;
  const timeout = (): SkerryError =>
    new SkerryError("timeout", `The chart could not be worked through in ${timeoutSeconds} s.`);
  let known = stored;
  const solution = (): Ending => {
    if (known) return known;
    const { status, solutions, isTooLarge } = solvePuzzle(puzzle, {
      timeoutSeconds: Math.max(deadline - performance.now(), 1) / 1000,
    });
    if (isTooLarge) throw new SkerryError("timeout", `The chart ${TOO_LARGE}.`);
    if (status === "undecided") throw timeout();
    if (status !== "unique") throw notUnique(status);
    known = solutions[0];
    return known;
  };
  const checkTime = (): void => {
    if (performance.now() > deadline) throw timeout();
  };
  return { solution, onlySolution: solution, mustSolve: () => !known, checkTime, work: 0, mayGiveUp: false };
}

/** The context for a puzzle that may have no solution: it has a clock, and never calls the solver. */
export function refutingContext(puzzle: Puzzle, options: GradeOptions): TrialContext {
  return { ...plainContext(), checkTime: solvingContext(puzzle, options).checkTime, mayGiveUp: true };
}

/** The share of the time limit that an explanation may spend before it leaves the rest to the search. */
const PATIENCE = 0.6;

/** The context for explanations and hints. No score rests on those, so they give up on what-ifs sooner than run out of time. */
export function explainingContext(puzzle: Puzzle, options: GradeOptions, stored?: Ending): SolvingContext {
  const { checkTime, ...rest } = solvingContext(puzzle, options, stored);
  const hurryAt = performance.now() + (options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS) * 1000 * PATIENCE;
  const context: SolvingContext = {
    ...rest,
    checkTime() {
      checkTime();
      if (performance.now() > hurryAt) Object.assign(context, { work: ALL_WORK, mayGiveUp: true });
    },
  };
  return context;
}
