import type { Grade } from "../../model/chart.js";
import type { GraderBoard } from "./board.js";
import type { Findings } from "./findings.js";
import { unfinishedLand } from "./groups.js";
import { HARDEST_EFFORT, type Technique } from "./reasoning.js";

/** What a grading needs to know of one round. */
export interface Round {
  /** The hardest technique that was credited with a cell. */
  readonly technique: Technique;
  /** The technique that is credited with each of its cells. */
  readonly credits: readonly Technique[];
  /** How many cells the round settled. */
  readonly moves: number;
  /** How many cells were open before it. */
  readonly open: number;
  readonly effort: number;
}

const EFFORTS: Readonly<Record<Grade, number>> = { easy: 0.1, medium: 3, hard: 8, expert: 128 };
const PLAIN_FORM_EFFORT = 0.25;
/** It makes crowding about 1 in a usual position. */
const CROWDING_SCALE = 32;
const LEAST_LARGEST = 4;
const SCALE = 9;

/**
 * People find hard steps harder where many islands compete for few cells. And they find them easier beside a large
 * island, whose room they count where the grader goes through cases.
 */
function crowdingOf(board: GraderBoard): number {
  const clued = unfinishedLand(board).filter((root) => board.clueCount[root] > 0);
  const islands = Math.max(1, clued.length / Math.max(1, board.reasoning.numbersPerIsland));
  const largest = clued.reduce((most, root) => Math.max(most, board.clueSum[root]), LEAST_LARGEST);
  return (CROWDING_SCALE * islands) / (board.openCount * largest);
}

function effortOf(board: GraderBoard, { tier, isPlainForm, effort = EFFORTS[tier] }: Technique): number {
  if (tier === "easy" || tier === "medium") return isPlainForm ? PLAIN_FORM_EFFORT : effort;
  // However large its islands, a hard step is never worth less than a medium one.
  return Math.max(effort * crowdingOf(board), EFFORTS.medium);
}

export function roundOf(board: GraderBoard, findings: Findings): Round {
  const technique = findings.creditAt(findings.count - 1);
  const effort = effortOf(board, technique);
  return { technique, credits: findings.allCredits(), moves: findings.count, open: board.openCount, effort };
}

function scoreFor(effort: number): number {
  return Math.round(SCALE * Math.sqrt(effort));
}

/** Uses only arithmetic that IEEE 754 rounds the same way everywhere, since packs hold scores. */
export function scoreOf(rounds: readonly Round[]): number {
  return scoreFor(rounds.reduce((sum, { effort }) => sum + effort, 0));
}

/** No chart of a grade, on a board of so many cells, scores outside these. They are far from tight. */
export function scoreBounds(grade: Grade, area: number): { least: number; most: number } {
  // Each round settles a cell, and crowding is highest with four islands round the last open one.
  const mostCrowding = (4 * CROWDING_SCALE) / LEAST_LARGEST;
  const most = {
    easy: PLAIN_FORM_EFFORT,
    medium: EFFORTS.medium,
    hard: HARDEST_EFFORT * mostCrowding,
    expert: EFFORTS.expert * mostCrowding,
  };
  return { least: grade === "easy" ? 0 : scoreFor(EFFORTS.medium), most: scoreFor(area * most[grade]) };
}
