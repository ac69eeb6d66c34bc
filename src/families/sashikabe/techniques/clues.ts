import { ARROW, type Board, CIRCLE } from "../../../deduce/board.js";

export interface ClueCells {
  readonly arrows: readonly number[];
  readonly circles: readonly number[];
}

let latest: (ClueCells & { readonly board: Board }) | undefined;

/** Where the arrows and circles are. */
export function cluesAt(board: Board): ClueCells {
  if (latest?.board === board) return latest;
  const cells = board.puzzle.clues.map((clue) => board.indexOf(clue));
  const arrows = cells.filter((cell) => board.clueKind[cell] >= ARROW);
  latest = { board, arrows, circles: cells.filter((cell) => board.clueKind[cell] === CIRCLE) };
  return latest;
}
