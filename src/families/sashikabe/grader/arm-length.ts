import { ARROW, type GraderBoard } from "../../../engines/grader/board.js";
import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { unfinishedLand } from "../../../engines/grader/unfinished.js";
import { describeLs } from "./describe.js";
import { lsThrough } from "./fits.js";
import { bendOf } from "./pieces.js";

function hasArrow(board: GraderBoard, root: number): boolean {
  let cell = root;
  do {
    if (board.clueKind[cell] >= ARROW) return true;
    cell = board.next[cell];
  } while (cell !== root);
  return false;
}

export const armLength = shapeTechnique({
  id: "arm-length",
  name: "An arm's forced length",
  tier: "medium",
  description:
    "From a known bend or an arrow, an arm runs at least as far as the number and the room for the other arm demand.",
  anchorsOf: (board) => unfinishedLand(board).filter((root) => bendOf(board, root) !== 0 || hasArrow(board, root)),
  shapesOf: lsThrough,
  describe: describeLs,
  which: ({ group }, say) => `open to ${say.group(group)}`,
});
