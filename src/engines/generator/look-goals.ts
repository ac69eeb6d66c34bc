import { LAND_CELL, OFF_BOARD } from "../../model/cell-state.js";
import type { Cell } from "../../model/chart.js";
import { type Goal, STEP } from "./goal.js";
import type { Proposal } from "./proposal.js";
import type { Sketch } from "./sketch.js";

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

/** How many clues touch another at a corner. */
export function countCornerTouches(clues: readonly Cell[]): number {
  return clues.filter((clue) => touchesAtCorner(clue, clues)).length;
}

function touchesAtCorner({ row, col }: Cell, clues: readonly Cell[]): boolean {
  return clues.some((other) => Math.abs(other.row - row) === 1 && Math.abs(other.col - col) === 1);
}

/** Clues that touch at a corner give cells away at a glance, so a search piles them up where a setter would not. */
export function fewCornerTouches(share: number): Goal {
  return {
    name: "corner touches",
    shortfall: ({ puzzle: { clues } }) =>
      STEP * Math.max(0, countCornerTouches(clues) - Math.round(share * clues.length)),
    troubleSpots: ({ puzzle: { clues }, sketch }) =>
      clues.filter((clue) => touchesAtCorner(clue, clues)).map((clue) => sketch.board.indexOf(clue)),
  };
}

/** So many islands hold a 2x2 block of land. Thin islands are easier to make unique. */
export function thickIslands(count: number): Goal {
  return {
    name: "island shapes",
    shortfall: (proposal) => {
      const { terrain, board } = proposal.sketch;
      const isBlock = (cell: number): boolean =>
        (terrain[cell + 1] | terrain[cell + board.stride] | terrain[cell + board.stride + 1]) === LAND_CELL;
      const thick = proposal.islands.filter((island) => island.size >= 4 && proposal.cellsOf(island).some(isBlock));
      return 2 * STEP * Math.max(0, count - thick.length);
    },
  };
}

/** A search leaves as much sea as it can, since sea is the easier to settle. */
export function landOf(cells: number): Goal {
  return {
    name: "island sizes",
    shortfall: ({ islands }) => STEP * Math.max(0, cells - islands.reduce((sum, { size }) => sum + size, 0)),
  };
}

/** Setters use the board's edge, where a random ending runs its sea. At a `density` of 1, it has its share of the clues. */
export function cluesOnEdge(density: number): Goal {
  const isOnEdge = ({ terrain, board }: Sketch, cell: number): boolean =>
    board.sides.some((side) => terrain[cell + side] === OFF_BOARD);
  return {
    name: "clues on the edge",
    shortfall: ({ sketch, puzzle: { clues } }) => {
      const { width, height } = sketch.board;
      const onEdge = clues.filter((clue) => isOnEdge(sketch, sketch.board.indexOf(clue))).length;
      const edgeShare = (2 * (width + height) - 4) / (width * height);
      return STEP * Math.max(0, Math.floor(density * edgeShare * clues.length) - onEdge);
    },
    troubleSpots: ({ sketch }) => sketch.board.cells.filter((cell) => isOnEdge(sketch, cell)),
  };
}
