import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { Size } from "../../model/chart.js";
import type { Random } from "../../model/random.js";
import type { Candidate, Need } from "./candidate.js";
import type { Goal } from "./goals.js";
import { TUNING } from "./tuning.js";

// Goals from which the families make up a look. Left to itself, a search drifts to crowds of small islands whose clues
// touch at their corners, in as much sea as it can leave, because those settle the most.

/** A random figure for one chart. The more islands a board has, the nearer a chart comes to the average. */
export function drawShare(area: number, least: number, most: number, random: Random): number {
  return (least + most) / 2 + (most - least) * (random.fraction() - 0.5) * Math.min(1, 100 / area);
}

/** The same as a whole number for the board, where `least` and `most` are for a hundred cells. */
export function drawCount(area: number, least: number, most: number, random: Random): number {
  return Math.max(0, Math.round((area / 100) * drawShare(area, least, most, random)));
}

/** The share of a board's cells that are on its edge. */
export function edgeShare({ width, height }: Size): number {
  return (2 * (width + height) - 4) / (width * height);
}

type Cells = (candidate: Candidate) => readonly number[];

/** Of the clues, a share from `least` to `most` is among some cells. */
export function clueShare(needs: Need, cellsOf: Cells, least: number, most: number): Goal {
  const excess = (candidate: Candidate): number => {
    const [count, all] = [cellsOf(candidate).length, candidate.places.length];
    return Math.max(0, count - Math.round(most * all)) + Math.min(0, count - Math.round(least * all));
  };
  return {
    needs,
    shortfall: (candidate) => TUNING.cost.blemish * Math.abs(excess(candidate)),
    spots: (candidate) => (excess(candidate) > 0 ? cellsOf(candidate) : []),
  };
}

export const touchingAtCorners: Cells = ({ places, clues, request: { board } }) =>
  places.filter((cell) => {
    const [above, below] = [cell - board.stride, cell + board.stride];
    return clues[above - 1] || clues[above + 1] || clues[below - 1] || clues[below + 1];
  });

export const twoApart: Cells = ({ places, clues, request: { board } }) =>
  places.filter((cell) => board.sides.some((side) => clues[cell + 2 * side]));

export const onEdge: Cells = ({
  places,
  request: {
    board: { rowOf, colOf, width, height },
  },
}) => places.filter((cell) => rowOf[cell] % (height - 1) === 0 || colOf[cell] % (width - 1) === 0);

/** The clues that have land on one side only. */
export const atTips: Cells = ({ places, terrain, request: { board } }) =>
  places.filter((cell) => board.sides.reduce((count, side) => count + +(terrain[cell + side] === LAND_CELL), 0) === 1);

/** Some count is from `least` to `most`. */
export function between(
  needs: Need,
  count: (candidate: Candidate) => number,
  least: number,
  most = Infinity,
  weight = TUNING.cost.blemish,
): Goal {
  return {
    needs,
    shortfall(candidate) {
      const value = count(candidate);
      return weight * Math.max(0, least - value, value - most);
    },
  };
}

export function landIn({ islands }: Candidate): number {
  return islands.reduce((sum, { length }) => sum + length, 0);
}

export function meanIslandOf(mean: number): Goal {
  return between(
    "ending",
    (candidate) => landIn(candidate) - Math.floor(mean * candidate.islands.length),
    0,
    Infinity,
    TUNING.cost.missingLand,
  );
}

/** How many islands hold a 2x2 block of land. */
export function thickIslands({ islands, terrain, request: { board } }: Candidate): number {
  const isBlock = (cell: number): boolean =>
    (terrain[cell + 1] | terrain[cell + board.stride] | terrain[cell + board.stride + 1]) === LAND_CELL;
  return islands.filter((island) => island.length >= 4 && island.some(isBlock)).length;
}

/** How many islands of three cells or more lie in a line. Their shapes follow from distances alone. */
export function straightIslands({
  islands,
  request: {
    board: { rowOf, colOf },
  },
}: Candidate): number {
  const isInLine = (island: readonly number[], line: Int16Array): boolean =>
    island.every((cell) => line[cell] === line[island[0]]);
  return islands.filter((island) => island.length >= 3 && (isInLine(island, rowOf) || isInLine(island, colOf))).length;
}

/** How many times the sea closes round land. With no loop, it has one link fewer than it has cells. */
export function seaLoops({ terrain, request: { board } }: Candidate): number {
  let loops = 1;
  for (const cell of board.cells)
    if (terrain[cell] === SEA_CELL)
      loops += +(terrain[cell + 1] === SEA_CELL) + +(terrain[cell + board.stride] === SEA_CELL) - 1;
  return loops;
}

export function atMostClues(count: number): Goal {
  return {
    ...between("clues", ({ places }) => places.length, 0, count, 2 * TUNING.cost.blemish),
    spots: ({ places, request }) => places.filter((cell) => !request.pinned.has(cell)),
    wantsFewerClues: true,
  };
}
