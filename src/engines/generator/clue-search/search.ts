import { Budget } from "../budget.js";
import { highestTier } from "../demands.js";
import { type Method, tightestFormOf } from "../method.js";
import { Survey } from "../survey.js";
import { Appraiser } from "./appraiser.js";
import { Attempt } from "./attempt.js";

/** The work on one chart, in deductions: for each cell of the board, and at the most. */
const WORK = { perCell: 600, most: 100_000 };
const TENTATIVE_SHARE = 0.1;

/** Scatters the clues that are wanted, and moves them about until the grader can settle the board with them. */
export const searchClues: Method = (frame, { judge, random, failures, pulse, isTentative }) => {
  const { board } = frame;
  const area = board.cells.length;
  const budget = new Budget(
    Math.min(WORK.most, WORK.perCell * area) * (isTentative ? TENTATIVE_SHARE : frame.tactics.effort) * area,
    pulse,
  );
  const tools = { survey: new Survey(board), judge, budget };
  const appraiser = new Appraiser(frame, tools, highestTier(frame, judge, "expert"));
  while (!budget.isSpent) {
    const nearest = new Attempt(frame, appraiser, tools, random).run();
    if (nearest?.proposal) return nearest.proposal;
    failures.note(
      nearest?.lack ?? tightestFormOf(frame),
      nearest?.open.map((cell) => board.cellAt(cell)),
    );
  }
  return undefined;
};
