import type { Draft, IslandSummary } from "./draft.js";
import type { Goal } from "./goal.js";

const onesOf = ({ islands }: Draft): IslandSummary[] => islands.filter(({ size }) => size === 1);
const largestOf = ({ islands }: Draft): number => Math.max(...islands.map(({ size }) => size));

export function fewOnes(share: number): Goal {
  return {
    name: "share of ones",
    shortfall: (draft) => {
      const ones = onesOf(draft).length;
      return ones / draft.islands.length > share ? 8 * Math.ceil(ones - share * draft.islands.length) || 1 : 0;
    },
    troubleSpots: (draft) => onesOf(draft).flatMap(({ cell }) => draft.sketch.board.around(cell)),
  };
}

export function meanIslandOf(mean: number): Goal {
  return {
    name: "island sizes",
    shortfall: ({ islands }) => Math.max(0, 4 * Math.ceil(islands.reduce((sum, { size }) => sum + mean - size, 0))),
  };
}

export function someIslandOf(area: number): Goal {
  return {
    name: "island sizes",
    shortfall: (draft) => Math.max(0, 8 * (area - largestOf(draft))),
  };
}

export function cluedCells({ sketch, puzzle }: Draft): number[] {
  return puzzle.clues.map((clue) => sketch.board.indexOf(clue));
}

export function atMostClues(count: number): Goal {
  return {
    name: "number of clues",
    shortfall: ({ puzzle }) => Math.max(0, 4 * (puzzle.clues.length - count)),
    troubleSpots: cluedCells,
    wantsFewerClues: true,
  };
}
