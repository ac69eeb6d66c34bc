import { completionsOf } from "../../../engines/grader/areas/completions.js";
import { type Plan, plansOf } from "../../../engines/grader/areas/plans.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { perPosition } from "../../../engines/grader/scratch.js";
import { sparesSea } from "../../../engines/grader/sea/sparing.js";
import { addNarrowedCells, withoutPoaching } from "./narrowing.js";
import type { Narrowing } from "./objections.js";
import { explainNarrowing, wordNarrowing } from "./objections.js";

function blocksRiver(board: GraderBoard, plan: Plan): boolean {
  return plan.partner !== 0 && completionsOf(board, plan)((shape) => !sparesSea(board, shape));
}

const keptPlansOf = perPosition((board) =>
  withoutPoaching(
    board,
    plansOf(board).filter((plan) => !blocksRiver(board, plan)),
  ),
);

export const riverBlockingPair: Technique<Narrowing> = {
  id: "river-blocking-pair",
  name: "A pairing that would block the river",
  tier: "hard",
  description: "Two stones do not pair if every island that they could make would split the sea or leave a pool.",
  find(board, findings) {
    addNarrowedCells(board, keptPlansOf(board), findings);
  },
  explain: (board, anchor) => explainNarrowing(board, keptPlansOf(board), anchor, (plan) => blocksRiver(board, plan)),
  word: wordNarrowing,
};
