import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Fault } from "../reasoning.js";
import { regionOf, regionsOf } from "../regions.js";
import { squareAt } from "../squares.js";
import { withWalls } from "../surroundings.js";
import { seaLinksOf } from "./links.js";

export const pool: Fault<{ corner: number }> = {
  code: "pool",
  find({ state, stride, length, hasPool }, anchors) {
    if (!hasPool) return;
    for (let corner = stride + 1; corner < length - 2 * stride; corner++) {
      if (state[corner] !== SEA_CELL || state[corner + 1] !== SEA_CELL) continue;
      if (state[corner + stride] === SEA_CELL && state[corner + stride + 1] === SEA_CELL) anchors.push(corner);
    }
  },
  explain: (board, corner) => ({ claim: { corner }, restsOn: squareAt(board, corner) }),
  word: ({ corner }, say) => `${say.square(corner)} is all sea`,
};

/** A cell of each part of the sea but the one with the most room. */
function cutOffSea(board: GraderBoard): number[] {
  const [, ...cutOff] = regionsOf(board, SEA_CELL, LAND_CELL).sort((a, b) => b.length - a.length);
  return cutOff.map((region) => region[0]);
}

export const splitSea: Fault<{ cutOff: number }> = {
  code: "split-sea",
  find(board, anchors) {
    if (!seaLinksOf(board).whole) anchors.push(...cutOffSea(board));
  },
  explain(board, cell) {
    const region = regionOf(board, cell, LAND_CELL);
    return {
      claim: { cutOff: cell },
      restsOn: withWalls(board, region),
      culprits: region.filter((member) => board.state[member] === SEA_CELL),
    };
  },
  word: ({ cutOff }, say) => `the sea at ${say.cell(cutOff)} is cut off from the rest`,
};
