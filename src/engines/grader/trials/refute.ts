import { LAND_CELL, OPEN, opposite, SEA_CELL } from "../../../model/cell-state.js";
import { GraderBoard } from "../board.js";
import { firstFault } from "../faults.js";
import { Findings } from "../findings.js";
import type { FamilyBoard, FindingSink, Reason, TrialContext } from "../reasoning.js";
import { conclusionOf, deadEndOf, type Inference, inferRound, type Link, traceBack } from "../steps.js";
import { nameOf, stateName } from "../words.js";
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

const MOST_LINKS = 12;

function lowerFirst(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

function tell(board: GraderBoard, chain: readonly Link[]): string {
  const links = chain.map(({ used, technique }) => `${conclusionOf(board, used)} (${lowerFirst(technique.name)})`);
  if (links.length > MOST_LINKS) {
    const skipped = links.length - MOST_LINKS + 2;
    links.splice(MOST_LINKS / 2 - 1, skipped, `${skipped} more steps follow`);
  }
  return links.length === 0 ? "Then" : `Then ${links.join("; ")}. But then`;
}

export function explainRefutation(trial: Trial, assumption: number): Reason {
  const [cell, state] = [assumption >> 2, assumption & 3];
  const { board } = trial;
  const inferences: Inference[] = [];
  trial.refute(cell, state, NOT_REFUTED, (findings) => inferences.push(...inferRound(trial.copy, findings)));
  const deadEnd = deadEndOf(trial.copy, firstFault(trial.copy), inferences);
  const chain = traceBack(inferences, deadEnd.restsOn);
  const supposed = chain.flatMap(({ used }) => used.map((finding) => finding.cell));
  const known = chain.flatMap(({ restsOn }) => restsOn).filter((ground) => board.state[ground] !== OPEN);
  return {
    why: `Suppose ${nameOf(board, cell)} is ${stateName(state)}. ${tell(board, chain)} ${lowerFirst(deadEnd.why)}. That cannot be`,
    restsOn: [...supposed, ...known, ...deadEnd.restsOn],
  };
}
