import { costOfGap, type Edits, numberFaces } from "../../engines/repairer/edits.js";
import { findTooLittleLand, findTooMuchLand } from "../../engines/repairer/obstacles.js";
import { type Clue, numberOn, type Puzzle } from "../../model/chart.js";
import type { Problem } from "../../model/problem.js";
import { countOf } from "../../model/text.js";

/** No clues at all fit an island of one cell. */
const LONE_CELL_COST = 2.5;

function findOddStones({ clues }: Puzzle): Problem[] {
  if (clues.length % 2 === 0) return [];
  const message = `The chart has ${countOf(clues.length, "stone")}, an odd number, but every island needs two.`;
  return [{ code: "odd-stones", message }];
}

/** Two stones must stay or be added, and their sum must be the area. */
function misfit(area: number, stones: readonly Clue[]): number {
  if (area === 1) return LONE_CELL_COST - stones.length;
  const values = stones.map((stone) => numberOn(stone) ?? 0);
  if (values.length === 0) return 1.25 + costOfGap(area);
  if (values.length === 1) return costOfGap(area) + (values[0] < area ? 0 : 1);
  let best = Infinity;
  for (let second = 1; second < values.length; second++) {
    for (let first = 0; first < second; first++)
      best = Math.min(best, costOfGap(values[first] + values[second] - area));
  }
  return values.length - 2 + best;
}

export const edits: Edits = {
  faces: numberFaces,
  findObstacles: (puzzle) => [
    ...findOddStones(puzzle),
    ...findTooMuchLand(puzzle, puzzle.clues.length / 2),
    ...findTooLittleLand(puzzle),
  ],
  misfit,
};
