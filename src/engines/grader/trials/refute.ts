import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { FamilyBoard, TrialContext } from "../reasoning.js";
import { ALL_WORK, isThorough } from "./budget.js";
import { type Reach, Trial } from "./trial.js";

const STATES = [SEA_CELL, LAND_CELL];

/** A trial of every assumption that may be false. */
function trialsOf(board: FamilyBoard, context: TrialContext): Trial[] {
  const solution = context.solution();
  return Array.from(board.open.subarray(0, board.openCount)).flatMap((cell) => {
    const truth = solution && board.stateIn(solution, cell);
    const states = context.goesBothWays?.(cell) ? [] : STATES.filter((state) => state !== truth);
    return states.map((state) => new Trial(cell, state));
  });
}

/** The trials of the last scan. A longer or deeper scan of the same position goes on from there. */
const scanned = new WeakMap<TrialContext, { version: number; trials: Trial[] }>();

/** Takes all the trials a round further in turn, and gives those that each round refutes. */
function* shortestFirst(board: FamilyBoard, reach: Reach, context: TrialContext): Generator<Trial[]> {
  const last = scanned.get(context);
  const trials = last?.version === board.version ? last.trials : trialsOf(board, context);
  scanned.set(context, { version: board.version, trials });
  let running = trials.filter((trial) => !trial.isRefuted && (reach.deep || !trial.isStalled));
  for (let round = 0; round <= reach.limit && context.work !== ALL_WORK; round++) {
    running = running.filter((trial) => trial.rounds > round || trial.advance(board, reach));
    yield trials.filter(({ refutation }) => refutation === round);
    if (running.length === 0 && !trials.some((trial) => trial.isRefuted && trial.refutation > round)) return;
  }
}

/** Where a scan would cost too much, the first refutations will do. They are looked for where the board last changed. */
function* nearestFirst(board: FamilyBoard, reach: Reach, context: TrialContext): Generator<Trial[]> {
  const last = board.trail[board.settledCount - 1];
  const trials = trialsOf(board, context).sort((a, b) => board.distance(a.cell, last) - board.distance(b.cell, last));
  for (const trial of trials) if (context.work !== ALL_WORK && trial.finish(board, reach)) yield [trial];
}

/** The assumptions that break a rule, in batches that are equally easy to see. */
export function refutations(board: FamilyBoard, reach: Reach, context: TrialContext): Iterable<Trial[]> {
  return (isThorough(context) ? shortestFirst : nearestFirst)(board, reach, context);
}
