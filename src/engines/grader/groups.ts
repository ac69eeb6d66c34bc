import { LAND_CELL } from "../../model/cell-state.js";
import { inReadingOrder } from "../../model/orientation.js";
import type { GraderBoard } from "./board.js";

/** Joined cells of one state, as a claim speaks of them. */
export interface Group {
  readonly state: number;
  /** The cell by which it is named. */
  readonly at: number;
  readonly size: number;
  readonly clues: readonly number[];
}

function sorted(board: GraderBoard, cells: number[]): number[] {
  return cells.sort((a, b) => inReadingOrder(board.cellAt(a), board.cellAt(b)));
}

export function cluesOf(board: GraderBoard, root: number): number[] {
  const clues = board.cellsOf(root).filter((cell) => board.clueKind[cell] !== 0);
  return sorted(board, clues);
}

/** It is named by its first clue. With none, by its cell beside `near` if that is given, and else by its first cell. */
export function groupAt(board: GraderBoard, root: number, near = 0): Group {
  const clues = cluesOf(board, root);
  const beside = board.sides.map((side) => near + side).find((cell) => near !== 0 && board.rootOf[cell] === root);
  const at = clues[0] ?? beside ?? sorted(board, board.cellsOf(root))[0];
  return { state: board.state[root], at, size: board.size[root], clues };
}

/** The groups of land that have an open cell beside them. */
export function unfinishedLand({ roots, rootCount, state, exitCount }: GraderBoard): number[] {
  const unfinished: number[] = [];
  for (let index = 0; index < rootCount; index++) {
    if (state[roots[index]] === LAND_CELL && exitCount[roots[index]] > 0) unfinished.push(roots[index]);
  }
  return unfinished;
}
