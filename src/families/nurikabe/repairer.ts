import { costOfGap, type Edits, numberFaces } from "../../engines/repairer/edits.js";
import { findTooLittleLand, findTooMuchLand } from "../../engines/repairer/obstacles.js";
import { type Clue, numberOn } from "../../model/chart.js";

/** All clues but one must go, and that one must show the area. */
function misfit(area: number, clues: readonly Clue[]): number {
  if (clues.length === 0) return 0.25 + costOfGap(area);
  let best = Infinity;
  for (const clue of clues) best = Math.min(best, costOfGap((numberOn(clue) ?? area) - area));
  return clues.length - 1 + best;
}

export const edits: Edits = {
  faces: numberFaces,
  findObstacles: (puzzle) => [...findTooMuchLand(puzzle, puzzle.clues.length), ...findTooLittleLand(puzzle)],
  misfit,
};
