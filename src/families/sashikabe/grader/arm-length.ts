import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { addCommonCells } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { capitalised, cluesOf, groupName } from "../../../engines/grader/words.js";
import { groundsAlong, lsThrough } from "./fits.js";
import { bendOf } from "./pieces.js";

function hasArrow(board: GraderBoard, root: number): boolean {
  return board.clueCount[root] > 0 && cluesOf(board, root).some((clue) => board.clueKind[clue] >= ARROW);
}

export const armLength: Technique = {
  id: "arm-length",
  name: "An arm's forced length",
  tier: "medium",
  description:
    "From a known bend or an arrow, an arm runs at least as far as the number and the room for the other arm demand.",
  find(board, findings) {
    for (const root of unfinishedLand(board)) {
      if (bendOf(board, root) !== 0 || hasArrow(board, root))
        addCommonCells(board, lsThrough(board, root), findings, root);
    }
  },
  explain(board, root) {
    const bend = bendOf(board, root);
    const goal = bend !== 0 && board.clueValue[bend] > 0 ? `make up ${board.clueValue[bend]} cells` : "make an L";
    const limit =
      bend === 0 ? "must run on to a cell where it can bend" : `has only so much room for arms that ${goal}`;
    return {
      why: `${capitalised(groupName(board, root))} ${limit}`,
      restsOn: groundsAlong(board, board.cellsOf(root)),
    };
  },
};
