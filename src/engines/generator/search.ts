import type { Random } from "../../model/random.js";
import { Budget } from "./budget.js";
import { climb } from "./climb.js";
import type { Frame } from "./frame.js";
import type { Judge } from "./judge.js";
import { Plan } from "./plan.js";
import type { Proposal } from "./proposal.js";
import { Proposer } from "./proposer.js";

/** How many attempts each constraint ended. */
export type Rejections = Record<string, number>;

/** The second round lets go of the published look, and keeps only to the options. */
const ROUNDS = [
  { relaxed: false, attempts: 16, passes: 15_000 },
  { relaxed: true, attempts: 6, passes: 4_000 },
] as const;

/** A proposal that meets every option, or nothing once the attempts or the budget run out. Failures are counted in `rejections`. */
export function search(frame: Frame, judge: Judge, random: Random, rejections: Rejections): Proposal | undefined {
  for (const { relaxed, attempts, passes } of ROUNDS) {
    const budget = new Budget(frame.effort * passes * frame.board.cells.length);
    for (let tried = 0; tried < attempts && !budget.isSpent; tried++) {
      const plan = new Plan(frame, frame.design.drawLook(frame.options, random), judge, relaxed);
      const proposer = new Proposer(frame, plan.startPlan(), judge, budget, random);
      const start = proposer.begin();
      const result = start && climb(proposer, start, plan.stages(), random);
      if (result && !result.failed) return result.proposal;
      const constraint = result?.failed?.name ?? tightestFormOf(frame);
      rejections[constraint] = (rejections[constraint] ?? 0) + 1;
    }
  }
  return undefined;
}

/** What most likely kept the islands from fitting the board at all. */
function tightestFormOf({ options }: Frame): string {
  if (options.layout) return "layout";
  if (options.symmetry) return "symmetry";
  return options.minIsland !== undefined || options.maxIsland !== undefined ? "island sizes" : "board size";
}
