import { LAND_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";
import { CellSet } from "./scratch.js";

interface Entry<T> {
  readonly result: T;
  readonly settledCount: number;
}

const changed = new CellSet();

function changesSince(board: GraderBoard, since: number): CellSet {
  const { trail, state, rootOf, exits, nextExit } = board;
  changed.clear();
  for (let index = since; index < board.settledCount; index++) {
    const cell = trail[index];
    if (state[cell] !== LAND_CELL) changed.add(cell);
    else if (!changed.has(cell)) {
      changed.addGroup(board, cell);
      for (let exit = exits[rootOf[cell]]; exit !== 0; exit = nextExit[exit]) changed.add(exit >> 2);
    }
  }
  return changed;
}

let analysisCount = 0;

/**
 * An analysis that need only be redone where the board has changed. It is given its result for an earlier position, if
 * there is one, and what has `changed` since: the cells settled, the land that they are part of, and the exits
 * of that land. A result goes to the board's copies, so it must never be altered. It may not call on another
 * analysis that is carried.
 */
export function carried<T>(
  analyse: (board: GraderBoard, earlier: T | undefined, changed: CellSet) => T,
): (board: GraderBoard) => T {
  const slot = analysisCount++;
  return (board) => {
    const { settledCount } = board;
    const last = board.carried[slot] as Entry<T> | undefined;
    if (last?.settledCount === settledCount) return last.result;
    const result = analyse(board, last?.result, changesSince(board, last?.settledCount ?? 0));
    const entries = board.carried.slice();
    entries[slot] = { result, settledCount };
    board.carried = entries;
    return result;
  };
}
