import type { Ending, Puzzle } from "../../model/chart.js";
import type { Allowance } from "./core/budget.js";
import type { Encoding } from "./encoding.js";
import { Inquiry } from "./inquiry.js";
import { finderFor } from "./posing.js";
import type { Doubt } from "./sprint/position.js";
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
  /** In the units of an allowance. */
  readonly work: number;
}

const sprint = new Sprint();

/** Up to `limit` solutions of a well-formed puzzle. */
export function findSolutions(
  encoding: Encoding,
  puzzle: Puzzle,
  { limit, allowance, isSolution }: Question,
): SearchResult {
  const quick = encoding.areas && sprint.run(encoding.areas, finderFor(puzzle), puzzle, limit, allowance);
  const sprinted = encoding.areas ? sprint.work : 0;
  const work = (allowance.work ?? Infinity) - sprinted;
  if (quick || work <= 0)
    return { solutions: quick ?? [], finished: quick !== undefined, isTooLarge: false, work: sprinted };
  const inquiry = new Inquiry(encoding, puzzle, { ...allowance, work }, isSolution);
  const solutions: Ending[] = [];
  for (let run = 0; solutions.length < limit && !inquiry.isSpent; ) {
    const answer = inquiry.another(run++);
    if (answer === "none") break;
    if (answer === "unsettled") continue;
    solutions.push(answer);
    run = 0;
  }
  const result = {
    solutions,
    finished: !inquiry.isSpent,
    isTooLarge: inquiry.isTooLarge,
    work: sprinted + inquiry.work,
  };
  inquiry.close();
  return result;
}

/** What is left when no more follows without a guess, or "none" at a contradiction. Nothing where the sprint cannot run. */
export function doubtBeforeGuessing({ areas }: Encoding, puzzle: Puzzle): Doubt | "none" | undefined {
  return areas && sprint.doubt(areas, finderFor(puzzle), puzzle);
}
