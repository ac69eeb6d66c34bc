import { SEA_CELL } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CutWalk } from "../cut-walk.js";
import { perPosition } from "../scratch.js";

/** How the sea hangs together through the cells that are not land. */
export interface SeaLinks {
  /** Whether all the sea can still join up. */
  readonly whole: boolean;
  /** Open cells that would part sea from sea if they were land. */
  readonly cuts: readonly number[];
  /** Open cells that no sea can get to. */
  readonly landlocked: readonly number[];
}

const sea = new CutWalk(0);

function firstSea({ roots, rootCount, state }: GraderBoard): number {
  for (let index = 0; index < rootCount; index++) if (state[roots[index]] === SEA_CELL) return roots[index];
  return 0;
}

/** The walk starts on sea, so a cell that cuts off any sea has sea on both sides. */
export const seaLinksOf = perPosition((board): SeaLinks => {
  const { open, openCount } = board;
  const cuts: number[] = [];
  const landlocked: number[] = [];
  const start = firstSea(board);
  if (start === 0) return { whole: true, cuts, landlocked };
  if (sea.walk(board, start, open, openCount) < board.seaCount) return { whole: false, cuts, landlocked };
  for (let index = 0; index < openCount; index++) {
    const cell = open[index];
    if (sea.behind[cell] > 0) cuts.push(cell);
    else if (sea.behind[cell] < 0) landlocked.push(cell);
  }
  return { whole: true, cuts, landlocked };
});
