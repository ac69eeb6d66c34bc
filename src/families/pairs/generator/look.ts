import type { Habits, Look } from "../../../engines/generator/design.js";
import { type Goal, STEP } from "../../../engines/generator/goal.js";
import { cluesOnEdge } from "../../../engines/generator/look-goals.js";
import type { Proposal } from "../../../engines/generator/proposal.js";
import { LAND_CELL } from "../../../model/cell-state.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";
import { countChoices } from "./partners.js";

const MOST_CELLS_FOR_HABITS = 400;

export const habits: Habits = {
  styles: { symmetric: 6, "few-numbers": 8, "small-islands": 3, "large-islands": 2, plain: 81 },
  grades: { easy: 0, medium: 28, hard: 67, expert: 5 },
  smallIsland: 4,
  numberSets: [
    [1, 2],
    [2, 3],
    [1, 2, 3],
    [1, 2, 3],
    [1, 2, 4],
  ],
};

export function choiceFor(stones: number): Goal {
  return {
    name: "partner choice",
    shortfall: ({ puzzle, sketch }) => STEP * (stones - countChoices(puzzle, stones, sketch.board)),
  };
}

export function drawLook({ width, height, grade, numbers, maxIsland: most }: ChartOptions, random: Random): Look {
  // A long what-if needs a long island to run along.
  const maxIsland = random.pick([5, 5, 5, 6, 6, 7, 8, 9]) + (grade === "expert" ? 3 : 0);
  const look = {
    meanIsland: 3.2 + 0.07 * maxIsland + 0.2 * random.fraction(),
    showpiece: 1,
    maxIsland,
    maxOnesShare: 1,
    maxClueShare: 1,
  };
  // Easy techniques find a partner only where it is next door, and a theme or a large board leaves little to spare.
  if (grade === "easy" || grade === "expert" || numbers || most || width * height > MOST_CELLS_FOR_HABITS)
    return { ...look, maxCornerShare: 1, minLandShare: 0, goals: [] };
  return {
    ...look,
    maxCornerShare: 0.4 + 0.35 * random.fraction(),
    minLandShare: 0.405 + 0.04 * random.fraction(),
    goals: [stonesAtEnds(0.85), cluesOnEdge(0.85 + 0.35 * random.fraction())],
  };
}

/** Stones with land on several sides. */
function innerStones({ sketch: { board, terrain }, puzzle }: Proposal): number[] {
  const isInner = (cell: number): boolean =>
    board.sides.filter((side) => terrain[cell + side] === LAND_CELL).length > 1;
  return puzzle.clues.map((stone) => board.indexOf(stone)).filter(isInner);
}

/** Setters put an island's stones at its two ends, so that the way between them is the puzzle. */
function stonesAtEnds(share: number): Goal {
  return {
    name: "stones at the ends",
    shortfall: (proposal) =>
      STEP * Math.max(0, innerStones(proposal).length - Math.floor((1 - share) * proposal.puzzle.clues.length)),
    troubleSpots: innerStones,
  };
}
