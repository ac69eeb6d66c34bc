import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";

export interface ClueCells {
  readonly arrows: readonly number[];
  readonly circles: readonly number[];
}

let latest: (ClueCells & { readonly cells: readonly number[] }) | undefined;

/** Where the arrows and circles are. */
export function cluesAt({ clueCells: cells, clueKind }: GraderBoard): ClueCells {
  if (latest?.cells === cells) return latest;
  const arrows = cells.filter((cell) => clueKind[cell] >= ARROW);
  latest = { cells, arrows, circles: cells.filter((cell) => clueKind[cell] === CIRCLE) };
  return latest;
}
