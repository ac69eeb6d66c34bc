import { LAND_CELL, opposite, SEA_CELL } from "../../../model/cell-state.js";
import type { FamilyBoard, FindingSink, TrialContext } from "../reasoning.js";
import { ALL_WORK, isThorough } from "./budget.js";
import { NOT_REFUTED, type Reach, Trial } from "./trial.js";

const STATES = [SEA_CELL, LAND_CELL];

/** A trial of every assumption that may be false. */
function* trialsOf(board: FamilyBoard, context: TrialContext): Generator<Trial> {
  const solution = context.solution();
  for (let index = 0; index < board.openCount && context.work !== ALL_WORK; index++) {
    const cell = board.open[index];
    if (context.goesBothWays?.(cell)) continue;
    const truth = solution && board.stateIn(solution, cell);
    for (const state of STATES) if (state !== truth) yield new Trial(cell, state);
  }
}

/** Takes all the trials a round further in turn, so that none is followed past the shortest refutation. */
function findShortest(board: FamilyBoard, trials: readonly Trial[], reach: Reach, context: TrialContext): Trial[] {
  const bound = { ...reach };
  let running = trials.filter(({ isStalled }) => reach.deep || !isStalled);
  for (let round = 0; round <= bound.limit && running.length > 0; round++) {
    running = running.filter((trial) => {
      if (context.work === ALL_WORK) return false;
      const goesOn = trial.rounds > round || trial.advance(board, bound);
      bound.limit = Math.min(bound.limit, trial.refutation);
      return goesOn;
    });
  }
  return trials.filter(({ refutation }) => refutation === bound.limit && refutation !== NOT_REFUTED);
}

function findAll(board: FamilyBoard, reach: Reach, context: TrialContext): Trial[] {
  const refuted: Trial[] = [];
  for (const trial of trialsOf(board, context)) if (trial.finish(board, reach)) refuted.push(trial);
  return refuted;
}

/** The trials of a scan that refuted nothing. A longer or deeper scan of the same position goes on from there. */
const unrefuted = new WeakMap<TrialContext, { version: number; trials: Trial[] }>();

function scan(board: FamilyBoard, reach: Reach, context: TrialContext): Trial[] {
  const last = unrefuted.get(context);
  unrefuted.delete(context);
  if (!isThorough(context)) return findAll(board, reach, context);
  const trials = last?.version === board.version ? last.trials : [...trialsOf(board, context)];
  const refuted = findShortest(board, trials, reach, context);
  if (refuted.length === 0 && !reach.deep) unrefuted.set(context, { version: board.version, trials });
  return refuted;
}

/** Reports the cells with the shortest refutations. The anchor is the assumption. */
export function addRefuted(board: FamilyBoard, reach: Reach, findings: FindingSink, context: TrialContext): void {
  for (const { cell, state, refutation } of scan(board, reach, context)) {
    findings.add(cell, opposite(state), cell * 4 + state);
    findings.refutation = Math.max(findings.refutation ?? 0, refutation);
  }
}
