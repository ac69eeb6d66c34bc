import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";

export interface ClueCells {
  readonly arrows: readonly number[];
  readonly circles: readonly number[];
}

let latest: (ClueCells & { readonly board: GraderBoard }) | undefined;

/** Where the arrows and circles are. */
export function cluesAt(board: GraderBoard): ClueCells {
  if (latest?.board === board) return latest;
  const cells = board.puzzle.clues.map((clue) => board.indexOf(clue));
  const arrows = cells.filter((cell) => board.clueKind[cell] >= ARROW);
  latest = { board, arrows, circles: cells.filter((cell) => board.clueKind[cell] === CIRCLE) };
  return latest;
}
