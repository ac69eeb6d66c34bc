import { Budget } from "./budget.js";
import { climb } from "./climb.js";
import { type Method, tightestFormOf } from "./method.js";
import { Plan } from "./plan.js";
import { Proposer } from "./proposer.js";

/** The second round lets go of the published look, and keeps only to the options. */
const ROUNDS = [
  { relaxed: false, attempts: 16, passes: 15_000 },
  { relaxed: true, attempts: 6, passes: 4_000 },
] as const;

const TENTATIVE_ROUNDS = [{ relaxed: false, attempts: 6, passes: 5_000 }] as const;

/** Draws an ending, gives it true clues, and varies both. */
export const searchEndings: Method = (frame, { judge, random, failures, pulse, isTentative }) => {
  for (const { relaxed, attempts, passes } of isTentative ? TENTATIVE_ROUNDS : ROUNDS) {
    const budget = new Budget((isTentative ? 1 : frame.effort) * passes * frame.board.cells.length, pulse);
    for (let tried = 0; tried < attempts && !budget.isSpent; tried++) {
      const plan = new Plan(frame, frame.design.drawLook(frame.options, random), judge, relaxed);
      const proposer = new Proposer(frame, plan.startPlan(), judge, budget, random);
      const start = proposer.begin();
      const result = start && climb(proposer, start, plan.stages(), random);
      if (result && !result.failed) return result.proposal;
      const open = result?.proposal.lastUnsettled.map((cell) => frame.board.cellAt(cell));
      failures.note(result?.failed?.name ?? tightestFormOf(frame), open);
    }
  }
  return undefined;
};
