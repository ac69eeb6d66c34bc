import { type Goal, STEP } from "./goal.js";
import type { Proposal } from "./proposal.js";

// What a proposal's look may cost it against a snag in its logic, which is one STEP. They outweigh it, or the search
// would drift to tiny islands, which are the easiest to make unique.
const SPARE_ONE = 4 * STEP;
const MISSING_LAND = 1.2 * STEP;
const MISSING_SHOWPIECE = 2 * STEP;

export function fewOnes(share: number): Goal {
  return {
    name: "share of ones",
    shortfall: ({ islands }) => {
      const ones = islands.reduce((count, { size }) => count + (size === 1 ? 1 : 0), 0);
      return ones / islands.length > share ? 1 + Math.floor(SPARE_ONE * (ones - share * islands.length)) : 0;
    },
    troubleSpots: ({ islands, sketch }) =>
      islands.filter(({ size }) => size === 1).flatMap(({ cell }) => sketch.board.around(cell)),
  };
}

export function meanIslandOf(mean: number): Goal {
  return {
    name: "island sizes",
    shortfall: ({ islands }) =>
      Math.max(0, Math.ceil(MISSING_LAND * islands.reduce((sum, { size }) => sum + mean - size, 0))),
  };
}

export function someIslandOf(area: number): Goal {
  const largestOf = ({ islands }: Proposal) =>
    islands.reduce((largest, island) => (island.size > largest.size ? island : largest));
  return {
    name: "island sizes",
    shortfall: (proposal) => Math.max(0, MISSING_SHOWPIECE * (area - largestOf(proposal).size)),
    troubleSpots: (proposal) =>
      proposal.cellsOf(largestOf(proposal)).flatMap((cell) => proposal.sketch.board.around(cell)),
  };
}

export function atMostClues(count: number): Goal {
  return {
    name: "number of clues",
    shortfall: ({ puzzle }) => Math.max(0, STEP * (puzzle.clues.length - count)),
    troubleSpots: ({ sketch, puzzle }) =>
      puzzle.clues.map((clue) => sketch.board.indexOf(clue)).filter((cell) => !sketch.frame.pinned.has(cell)),
    wantsFewerClues: true,
  };
}
