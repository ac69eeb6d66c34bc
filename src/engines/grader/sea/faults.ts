import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import type { Fault } from "../reasoning.js";
import { isLandless, openCellsOfSquare, squareAt } from "../squares.js";
import { regionOf, regionsOf, withWalls } from "../surroundings.js";
import { seaLinksOf } from "./links.js";

export const pool: Fault<{ corner: number }> = {
  code: "pool",
  shows: ({ hasPool }) => hasPool,
  find({ state, stride, length, hasPool }, anchors) {
    if (!hasPool) return;
    for (let corner = stride + 1; corner < length - 2 * stride; corner++) {
      if (state[corner] !== SEA_CELL || state[corner + 1] !== SEA_CELL) continue;
      if (state[corner + stride] === SEA_CELL && state[corner + stride + 1] === SEA_CELL) anchors.push(corner);
    }
  },
  explain: (board, corner) => ({ claim: { corner }, restsOn: squareAt(board, corner) }),
  word: ({ corner }, say) => ({ key: "fault.pool", args: { square: say.squares(corner) } }),
};

/** A square that has no land, and can get none. */
export function unstoppablePool(
  canBeLand: (board: GraderBoard, cell: number) => boolean,
  groundsOf: (board: GraderBoard, cells: readonly number[]) => number[],
): Fault<{ corner: number; cells: number[] }> {
  const canStop = (board: GraderBoard, cell: number): boolean => board.state[cell] === OPEN && canBeLand(board, cell);
  return {
    code: "pool",
    find(board, anchors) {
      const { stride, length } = board;
      for (let corner = stride + 1; corner < length - 2 * stride; corner++) {
        if (!isLandless(board, corner) || canStop(board, corner) || canStop(board, corner + 1)) continue;
        if (!canStop(board, corner + stride) && !canStop(board, corner + stride + 1)) anchors.push(corner);
      }
    },
    explain(board, corner) {
      const [square, cells] = [squareAt(board, corner), openCellsOfSquare(board, corner)];
      return { claim: { corner, cells }, restsOn: [...square, ...groundsOf(board, cells)], culprits: square };
    },
    word: ({ corner, cells }, say) => ({
      key: "fault.unstoppable-pool",
      args: { square: say.squares(corner), cells: say.cells(...cells) },
    }),
  };
}

/** A cell of each part of the sea but the one with the most room. */
function cutOffSea(board: GraderBoard): number[] {
  const [, ...cutOff] = regionsOf(board, SEA_CELL, LAND_CELL).sort((a, b) => b.length - a.length);
  return cutOff.map((region) => region[0]);
}

function isSplit(board: GraderBoard): boolean {
  return board.regionCount > 1 && !seaLinksOf(board).whole;
}

export const splitSea: Fault<{ cutOff: number }> = {
  code: "split-sea",
  shows: isSplit,
  find(board, anchors) {
    if (isSplit(board)) anchors.push(...cutOffSea(board));
  },
  explain(board, cell) {
    const region = regionOf(board, cell, LAND_CELL);
    return {
      claim: { cutOff: cell },
      restsOn: withWalls(board, region),
      culprits: region.filter((member) => board.state[member] === SEA_CELL),
    };
  },
  word: ({ cutOff }, say) => ({ key: "fault.split-sea", args: { water: say.cells(cutOff) } }),
};
