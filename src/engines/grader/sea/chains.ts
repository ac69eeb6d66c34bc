import { LAND_CELL, OFF_BOARD } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet } from "../scratch.js";

const chain = new CellSet();

function isOnEdge({ state, sides }: GraderBoard, cell: number): boolean {
  return sides.some((side) => state[cell + side] === OFF_BOARD);
}

/** Adds the land linked to `start` by edges or corners, which the sea cannot cross. Says if it meets the board's edge. */
function followChain({ state, stride }: GraderBoard, start: number): boolean {
  let meetsEdge = false;
  let index = chain.count;
  for (chain.add(start); index < chain.count; index++) {
    const cell = chain.cells[index];
    for (let row = cell - stride; row <= cell + stride; row += stride) {
      for (let near = row - 1; near <= row + 1; near++) {
        if (state[near] === LAND_CELL) chain.add(near);
        else if (state[near] === OFF_BOARD) meetsEdge = true;
      }
    }
  }
  return meetsEdge;
}

/** Whether land at `cell` would link two separate places on the board's edge. */
export function linksEdges(board: GraderBoard, cell: number): boolean {
  const { state, stride } = board;
  let landings = isOnEdge(board, cell) ? 1 : 0;
  chain.clear();
  for (let row = cell - stride; row <= cell + stride; row += stride) {
    for (let near = row - 1; near <= row + 1; near++) {
      if (state[near] === LAND_CELL && !chain.has(near) && followChain(board, near)) landings++;
    }
  }
  board.spend(8 * chain.count);
  return landings >= 2;
}
