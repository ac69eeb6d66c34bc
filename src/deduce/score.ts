import type { Grade } from "../model/chart.js";
import type { Board } from "./board.js";
import type { Findings } from "./findings.js";
import type { Technique } from "./reasoning.js";

/** What the score needs to know of one round. */
export interface Round {
  /** The hardest technique that was credited with a cell. */
  readonly technique: Technique;
  /** How many cells the round settled. */
  readonly moves: number;
  /** How many cells were open before it. */
  readonly open: number;
  readonly refutation: number;
}

export function roundOf(board: Board, findings: Findings): Round {
  const { count, refutation } = findings;
  return { technique: findings.creditAt(count - 1), moves: count, open: board.openCount, refutation };
}

const TIER_COST: Readonly<Record<Grade, number>> = { easy: 1, medium: 4, hard: 16, expert: 64 };

export function scoreOf(rounds: readonly Round[]): number {
  let effort = 0;
  for (const { technique, moves, refutation } of rounds)
    effort += (TIER_COST[technique.tier] * (1 + refutation)) / Math.sqrt(moves);
  return Math.round(4 * Math.sqrt(effort));
}
