import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { cellArray, perPosition } from "../scratch.js";

/** How the sea hangs together through the cells that are not land. */
export interface SeaLinks {
  /** Whether all the sea can still join up. */
  readonly whole: boolean;
  /** Open cells that would part sea from sea if they were land. */
  readonly cuts: readonly number[];
  /** Open cells that no sea can get to. */
  readonly landlocked: readonly number[];
}

const order = cellArray();
const low = cellArray();
const seaBelow = cellArray();
const nextSide = cellArray();
const path = cellArray();

function firstSea({ roots, rootCount, state }: GraderBoard): number {
  for (let index = 0; index < rootCount; index++) if (state[roots[index]] === SEA_CELL) return roots[index];
  return 0;
}

/** One depth-first walk with low links. It starts on sea, so a cell that cuts off any sea has sea on both sides. */
function walkFrom({ state, sides, length }: GraderBoard, start: number, cuts: number[]): void {
  order.fill(0, 0, length);
  let visited = 1;
  let depth = 0;
  path[0] = start;
  order[start] = low[start] = seaBelow[start] = 1;
  nextSide[start] = 0;
  while (depth > 0 || nextSide[start] < 4) {
    const cell = path[depth];
    if (nextSide[cell] === 4) {
      const parent = path[--depth];
      seaBelow[parent] += seaBelow[cell];
      if (low[cell] < low[parent]) low[parent] = low[cell];
      else if (low[cell] >= order[parent] && seaBelow[cell] > 0 && state[parent] === OPEN) cuts.push(parent);
      continue;
    }
    const beside = cell + sides[nextSide[cell]++];
    if (state[beside] >= LAND_CELL) continue;
    if (order[beside] === 0) {
      path[++depth] = beside;
      order[beside] = low[beside] = ++visited;
      seaBelow[beside] = state[beside] === SEA_CELL ? 1 : 0;
      nextSide[beside] = 0;
    } else if (order[beside] < low[cell]) low[cell] = order[beside];
  }
}

export const seaLinksOf = perPosition((board): SeaLinks => {
  const cuts: number[] = [];
  const landlocked: number[] = [];
  const start = firstSea(board);
  if (start === 0) return { whole: true, cuts, landlocked };
  walkFrom(board, start, cuts);
  if (seaBelow[start] < board.seaCount) return { whole: false, cuts: [], landlocked };
  for (let index = 0; index < board.openCount; index++) {
    if (order[board.open[index]] === 0) landlocked.push(board.open[index]);
  }
  return { whole: true, cuts, landlocked };
});
