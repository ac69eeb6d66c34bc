import type { Ending, Puzzle } from "../../model/chart.js";
import { type Allowance, BudgetSpent } from "./core/budget.js";
import type { Encoding } from "./encoding.js";
import { Inquiry } from "./inquiry.js";
import { borrowEngine, finderFor, pose, returnEngine, takeEnding } from "./posing.js";
import { Sprint } from "./sprint/sprint.js";

export interface Question {
  /** The most solutions to find. */
  readonly limit: number;
  readonly allowance: Allowance;
  /** The checker, which has the last word on what the walk offers. */
  isSolution(ending: Ending): boolean;
}

export interface SearchResult {
  readonly solutions: Ending[];
  /** False if the search ran out of time or memory before it had all solutions or `limit` of them. */
  readonly finished: boolean;
  readonly isTooLarge: boolean;
}

const sprint = new Sprint();

/** Up to `limit` solutions of a well-formed puzzle. */
export function findSolutions(
  encoding: Encoding,
  puzzle: Puzzle,
  { limit, allowance, isSolution }: Question,
): SearchResult {
  const quick = encoding.areas && sprint.run(encoding.areas, finderFor(puzzle), puzzle, limit, allowance.deadline);
  if (quick) return { solutions: quick, finished: true, isTooLarge: false };
  const inquiry = new Inquiry(encoding, puzzle, allowance, isSolution);
  const solutions: Ending[] = [];
  for (let run = 0; solutions.length < limit && !inquiry.isSpent; ) {
    const answer = inquiry.another(run++);
    if (answer === "none") break;
    if (answer === "unsettled") continue;
    solutions.push(answer);
    run = 0;
  }
  const result = { solutions, finished: !inquiry.isSpent, isTooLarge: inquiry.isTooLarge };
  inquiry.close();
  return result;
}

/**
 * The first solution that the complete search meets on the plain encoding, if it meets one within `work`. Seeded charts
 * rest on which that is, and so on the engine's order and its count of work. To change them raises the generator's version.
 */
export function firstSolution(encoding: Encoding, puzzle: Puzzle, work: number): Ending[] {
  const engine = borrowEngine();
  try {
    const board = pose(engine, encoding, puzzle, { work }, true);
    return engine.findSolution() ? [takeEnding(engine, board)] : [];
  } catch (error) {
    if (error instanceof BudgetSpent) return [];
    throw error;
  } finally {
    returnEngine(engine);
  }
}
