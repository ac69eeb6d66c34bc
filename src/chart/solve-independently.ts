import { Deadline, GaveUp, OutOfRoom } from "../engines/second-solver/deadline.js";
import { PlacementSearch } from "../engines/second-solver/search.js";
import { familyOf, placementsOf } from "../families/registry.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { requireWellFormed } from "./check.js";
import type { SolveOptions, SolveResult } from "./solve.js";

/** As `solvePuzzle`, by another method and with none of its code. Slower, and sooner undecided on large islands. */
export function solveIndependently(puzzle: Puzzle, { timeoutSeconds = 10, limit = 2 }: SolveOptions = {}): SolveResult {
  if (!(timeoutSeconds > 0 && limit >= 2)) {
    const given = `${timeoutSeconds} seconds and ${limit} solutions`;
    throw new SkerryError("bad-option", `The limits must be above 0 seconds and at least 2 solutions, not ${given}.`);
  }
  requireWellFormed(puzzle);
  const started = performance.now();
  const solutions: Ending[] = [];
  let status: SolveResult["status"] = "none";
  try {
    const family = { ...familyOf(puzzle.family), placements: placementsOf(puzzle.family) };
    const search = new PlacementSearch(puzzle, family, new Deadline(timeoutSeconds));
    for (const solution of search.solutions()) {
      status = solutions.push(solution) === 1 ? "unique" : "multiple";
      if (solutions.length >= limit) break;
    }
  } catch (error) {
    if (!(error instanceof GaveUp)) throw error;
    if (error instanceof OutOfRoom)
      return { status: "undecided", solutions, ms: performance.now() - started, isTooLarge: true };
    if (status !== "multiple") status = "undecided";
  }
  return { status, solutions, ms: performance.now() - started };
}
