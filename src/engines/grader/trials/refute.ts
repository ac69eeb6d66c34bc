import { LAND_CELL, opposite, SEA_CELL } from "../../../model/cell-state.js";
import { GraderBoard } from "../board.js";
import { firstFault } from "../faults.js";
import { Findings } from "../findings.js";
import type { FamilyBoard, FindingSink, TrialContext } from "../reasoning.js";
import { ALL_WORK, isThorough } from "./budget.js";

export const NOT_REFUTED = Number.POSITIVE_INFINITY;

const consequences = new Findings();

/** Follows assumptions out on a copy of a board, with the easy and medium techniques and, if `deep`, the hard ones. */
export class Trial {
  readonly copy: FamilyBoard;

  constructor(
    readonly board: FamilyBoard,
    private readonly deep = false,
  ) {
    this.copy = new GraderBoard(board.puzzle, board.reasoning);
  }

  /**
   * The length of the refutation of "`cell` is `state`": how many steps deep the reasoning goes before a rule breaks.
   * All techniques share each round, so side effects that play no part do not add to it.
   */
  refute(cell: number, state: number, limit: number, onRound?: (findings: Findings) => void): number {
    const { copy } = this;
    copy.copyFrom(this.board);
    copy.settle(cell, state);
    copy.survey();
    for (let length = 0; ; length++) {
      if (firstFault(copy)) return length;
      if (length === limit) return NOT_REFUTED;
      this.collectConsequences();
      if (consequences.count === 0) return NOT_REFUTED;
      onRound?.(consequences);
      if (consequences.clash) return length + 1;
      consequences.applyTo(copy);
    }
  }

  private collectConsequences(): void {
    consequences.clear();
    for (const technique of this.copy.reasoning.techniques) {
      if (consequences.clash || (technique.tier === "hard" && (!this.deep || consequences.count > 0))) return;
      consequences.collect(technique, this.copy);
    }
  }
}

const STATES = [SEA_CELL, LAND_CELL];

/** Reports the cells with the shortest refutations, of at most `limit` steps. The anchor is the assumption. */
export function addRefuted(trial: Trial, findings: FindingSink, limit: number, context: TrialContext): void {
  const { board } = trial;
  const solution = context.solution();
  const shortestOnly = isThorough(context);
  let refuted: { cell: number; state: number; length: number }[] = [];
  let bound = limit;
  for (const cell of board.open.subarray(0, board.openCount)) {
    context.checkTime();
    if (context.work === ALL_WORK) break;
    if (context.goesBothWays?.(cell)) continue;
    for (const state of STATES) {
      if (solution && board.stateIn(solution, cell) === state) continue;
      const length = trial.refute(cell, state, bound);
      if (length === NOT_REFUTED) continue;
      if (shortestOnly && length < bound) [refuted, bound] = [[], length];
      refuted.push({ cell, state, length });
    }
  }
  for (const { cell, state, length } of refuted) {
    findings.add(cell, opposite(state), cell * 4 + state);
    findings.refutation = Math.max(findings.refutation ?? 0, length);
  }
}
