import { LAND_CELL } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";
import { CellSet } from "./scratch.js";

interface Entry<T> {
  readonly result: T;
  readonly settledCount: number;
}

const changed = new CellSet();
const grown = new CellSet();

function changesSince(board: GraderBoard, since: number): CellSet {
  const { trail, state, rootOf, exits, nextExit } = board;
  changed.clear();
  grown.clear();
  for (let index = since; index < board.settledCount; index++) {
    const cell = trail[index];
    changed.add(cell);
    if (state[cell] !== LAND_CELL || !grown.add(rootOf[cell])) continue;
    changed.add(rootOf[cell]);
    for (let exit = exits[rootOf[cell]]; exit !== 0; exit = nextExit[exit]) changed.add(exit >> 2);
  }
  return changed;
}

/** Whether a node of an earlier position is among those that have changed, or has become part of one. */
export function hasChanged(board: GraderBoard, changed: CellSet, node: number): boolean {
  return changed.has(node) || changed.has(board.rootOf[node]);
}

let analysisCount = 0;

/**
 * An analysis that need only be redone where the board has changed. It is given its result for an earlier position, if
 * there is one, and what has `changed` since: the cells settled, the roots of the land that they are part of, and the
 * exits of that land. A result goes to the board's copies, so it must never be altered. It may not call on another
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
