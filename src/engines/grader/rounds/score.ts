import { GRADES, type Grade } from "../../../model/chart.js";
import type { GraderBoard } from "../board.js";
import type { Findings } from "../findings.js";
import type { Technique } from "../reasoning.js";
import { search } from "../trials/search.js";
import { SHORT_REFUTATION } from "../trials/short-what-if.js";
import { unfinishedLand } from "../unfinished.js";

/** What the score needs to know of one round. */
export interface Round {
  /** The hardest technique that was credited with a cell. */
  readonly technique: Technique;
  /** How many cells the round settled. */
  readonly moves: number;
  /** How many cells were open before it. */
  readonly open: number;
  /** How many groups of land could still grow: the places where a person looks for the next move. */
  readonly places: number;
  /** For a what-if, how many steps deep its refutation goes. */
  readonly refutation?: number;
}

export function roundOf(board: GraderBoard, findings: Findings): Round {
  const { count: moves, refutation } = findings;
  const places = unfinishedLand(board).length;
  return { technique: findings.creditAt(moves - 1), moves, open: board.openCount, places, refutation };
}

// Each kind of thought is taken to cost four times the one below it.
const MEDIUM_COST = 1;
const HARD_COST = 4;
const WHAT_IF_COST = 16;
/** A search is charged as a refutation of this length. */
const SEARCH_LENGTH = 10;
const POINTS_PER_GRADE = 25;
const SCALE = 3;

function costOf({ technique, refutation }: Round): number {
  const length = technique === search ? SEARCH_LENGTH : refutation;
  if (length !== undefined) return WHAT_IF_COST * (1 + length);
  return technique.tier === "medium" ? MEDIUM_COST : HARD_COST;
}

/** Easy moves catch the eye. Any other has to be looked for, place by place. A lone move counts double. */
function effortOf(round: Round): number {
  const scarcity = 1 + 1 / round.moves;
  return round.technique.tier === "easy" ? scarcity : scarcity * (1 + round.places) * costOf(round);
}

/** Uses only arithmetic that IEEE 754 rounds the same way everywhere, since seeded packs hold scores. */
export function scoreOf(rounds: readonly Round[], grade: Grade): number {
  const effort = rounds.reduce((sum, round) => sum + effortOf(round), 0);
  return POINTS_PER_GRADE * GRADES.indexOf(grade) + Math.round(SCALE * Math.sqrt(effort));
}

/** No chart of a grade, on a board of so many cells, scores outside these. They are far from tight. */
export function scoreBounds(grade: Grade, area: number): { least: number; most: number } {
  const least = POINTS_PER_GRADE * GRADES.indexOf(grade);
  // Each round settles a cell, and each step of a refutation another. Groups of land take at most every other cell.
  const costs = {
    medium: MEDIUM_COST,
    hard: WHAT_IF_COST * (1 + SHORT_REFUTATION),
    expert: WHAT_IF_COST * (1 + SEARCH_LENGTH + area / 2),
  };
  const effort = 2 * area * (grade === "easy" ? 1 : (2 + area / 2) * costs[grade]);
  return { least, most: least + Math.ceil(SCALE * Math.sqrt(effort)) };
}
