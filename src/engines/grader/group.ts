import type { GraderBoard } from "./board.js";

/** Joined cells of one state, as a claim speaks of them. */
export interface Group {
  readonly state: number;
  /** Its first cell in reading order. */
  readonly first: number;
  readonly size: number;
  readonly clues: readonly number[];
}

export function cluesOf(board: GraderBoard, root: number): number[] {
  return board
    .cellsOf(root)
    .filter((cell) => board.clueKind[cell] !== 0)
    .sort((a, b) => a - b);
}

export function groupAt(board: GraderBoard, root: number): Group {
  const first = Math.min(...board.cellsOf(root));
  return { state: board.state[root], first, size: board.size[root], clues: cluesOf(board, root) };
}
