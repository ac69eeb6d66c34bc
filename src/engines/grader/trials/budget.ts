import type { GraderBoard } from "../board.js";
import type { TrialContext } from "../reasoning.js";

// What-ifs on a large board can go on for longer than anyone would wait. They are rationed by a count of work, never
// by the clock, so that a chart gets the same score on every machine.

/** Past this, a scan takes the first refutation that it finds, and not the shallowest. */
const THOROUGH_WORK = 2_000_000;
const LONG_WHAT_IF_WORK = 3_000_000;
const SHORT_WHAT_IF_WORK = 8_000_000;

/** Setting the work to this ends the what-ifs at once, even in the middle of a scan. */
export const ALL_WORK = Number.POSITIVE_INFINITY;

function scanWork(board: GraderBoard): number {
  return board.openCount * board.length;
}

export function isThorough(context: TrialContext): boolean {
  return context.work < THOROUGH_WORK;
}

/** Whether even cases and short what-ifs are now too dear. */
export function isSpent(board: GraderBoard, context: TrialContext): boolean {
  return context.mayGiveUp && context.work + scanWork(board) > SHORT_WHAT_IF_WORK;
}

/** Charges for a scan of short what-ifs, or says that it cannot be afforded. */
export function payForShortScan(board: GraderBoard, context: TrialContext): boolean {
  if (isSpent(board, context)) return false;
  context.work += scanWork(board);
  return true;
}

export function payForLongScan(board: GraderBoard, context: TrialContext, costInShortScans: number): boolean {
  const work = context.work + costInShortScans * scanWork(board);
  if (work > LONG_WHAT_IF_WORK) return false;
  context.work = work;
  return true;
}
