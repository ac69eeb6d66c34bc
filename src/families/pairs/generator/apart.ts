import { isRoomy } from "../../../engines/generator/frame.js";
import { type Goal, STEP } from "../../../engines/generator/goal.js";
import type { Proposal } from "../../../engines/generator/proposal.js";
import type { Puzzle } from "../../../model/chart.js";
import { cellName, distance } from "../../../model/grid.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Problem } from "../../../model/problem.js";

// Two stones side by side give their pairing away, and setters never place them so.

export function keepsApart(options: ChartOptions): boolean {
  return !options.adjacentStones;
}

/** Some requests can be met only with stones side by side, or only a few times without. */
export function concessionTo(options: ChartOptions): Partial<ChartOptions> | undefined {
  const { ending, layout, grade, maxScore, maxTechnique, maxIsland = Infinity, numbers } = options;
  const mayBeEasy = grade === "easy" || maxScore !== undefined || maxTechnique !== undefined;
  const isTight =
    !isRoomy(options) || ending || layout || mayBeEasy || maxIsland < 4 || numbers?.every((value) => value === 1);
  return isTight && keepsApart(options) ? { adjacentStones: true } : undefined;
}

/** Those that the layout places side by side are the designer's choice. */
function adjacentStones({ sketch, puzzle }: Proposal): number[] {
  const { board, clues, frame } = sketch;
  const touches = (cell: number): boolean =>
    !frame.pinned.has(cell) && board.sides.some((side) => clues[cell + side] !== undefined);
  return puzzle.clues.map((stone) => board.indexOf(stone)).filter(touches);
}

export const apart: Goal = {
  name: "stones apart",
  shortfall: (proposal) => STEP * adjacentStones(proposal).length,
  troubleSpots: adjacentStones,
};

export function findAdjacentStones({ clues }: Puzzle): Problem[] {
  for (const stone of clues) {
    const other = clues.find((candidate) => distance(stone, candidate) === 1);
    if (other)
      return [
        {
          code: "adjacent-stones",
          message: `The stones at ${cellName(stone)} and ${cellName(other)} are side by side.`,
        },
      ];
  }
  return [];
}
