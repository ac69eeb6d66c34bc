import { completionsOf } from "../../../engines/grader/areas/completions.js";
import { type Plan, plansOf } from "../../../engines/grader/areas/plans.js";
import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { perPosition } from "../../../engines/grader/scratch.js";
import { sparesSea } from "../../../engines/grader/sea/sparing.js";
import { addNarrowedCells, explainNarrowing, poachingObjection, withoutPoaching } from "./narrowing.js";

function blocksRiver(board: GraderBoard, plan: Plan): boolean {
  return plan.partner !== 0 && completionsOf(board, plan)((shape) => !sparesSea(board, shape));
}

const keptPlansOf = perPosition((board) =>
  withoutPoaching(
    board,
    plansOf(board).filter((plan) => !blocksRiver(board, plan)),
  ),
);

export const riverBlockingPair: Technique = {
  id: "river-blocking-pair",
  name: "A pairing that would block the river",
  tier: "hard",
  description: "Two stones do not pair if every island that they could make would split the sea or leave a pool.",
  find(board, findings) {
    addNarrowedCells(board, keptPlansOf(board), findings);
  },
  explain(board, anchor) {
    const kept = keptPlansOf(board);
    return explainNarrowing(board, kept, anchor, (plan) =>
      blocksRiver(board, plan)
        ? "has no shape that keeps the sea whole and free of pools"
        : poachingObjection(board, kept, plan),
    );
  },
};
