import { findSolutions } from "../engines/solver/solver.js";
import { familyOf } from "../families/registry.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { checkEnding, requireWellFormed } from "./check.js";
import { checkTimeLimit, DEFAULT_TIMEOUT_SECONDS } from "./deadline.js";

export interface SolveOptions {
  /** 10 by default. `Infinity` sets no limit. */
  readonly timeoutSeconds?: number;
  /** The most solutions to look for: 2 by default, and never fewer, since one alone proves nothing. */
  readonly limit?: number;
}

export type SolveStatus = "unique" | "multiple" | "none" | "undecided";

export interface SolveResult {
  readonly status: SolveStatus;
  /** An undecided chart may have one: the search found it, but did not rule out a second. */
  readonly solutions: readonly Ending[];
  /** The solver's time in milliseconds. */
  readonly ms: number;
  /** Present if the chart is undecided because the solver cannot hold it, so that more time would not help. */
  readonly isTooLarge?: true;
}

/** Counts a chart's solutions. Throws a SkerryError if the chart is not well formed. */
export function solvePuzzle(puzzle: Puzzle, options: SolveOptions = {}): SolveResult {
  const { timeoutSeconds = DEFAULT_TIMEOUT_SECONDS, limit = 2 } = options;
  checkTimeLimit(timeoutSeconds);
  if (!(limit >= 2)) throw new SkerryError("bad-option", `The limit must be at least 2 solutions, not ${limit}.`);
  requireWellFormed(puzzle);
  const started = performance.now();
  const { encoding } = familyOf(puzzle.family);
  const isSolution = (ending: Ending): boolean => checkEnding(puzzle, ending).length === 0;
  const allowance = { deadline: started + 1000 * timeoutSeconds };
  const { solutions, finished, isTooLarge } = findSolutions(encoding, puzzle, { limit, allowance, isSolution });
  const result = { status: statusOf(solutions.length, finished), solutions, ms: performance.now() - started };
  return isTooLarge ? { ...result, isTooLarge } : result;
}

function statusOf(found: number, finished: boolean): SolveStatus {
  if (found > 1) return "multiple";
  if (!finished) return "undecided";
  return found === 1 ? "unique" : "none";
}
