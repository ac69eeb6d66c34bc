import type { GraderBoard } from "../../../engines/grader/board.js";
import { shapeTechnique } from "../../../engines/grader/shapes.js";
import { describeSquare, lsInSquare, threatenedSquares } from "./pool-l.js";

function isBeyondClues(board: GraderBoard, corner: number): boolean {
  return lsInSquare(board, corner)((shape) => shape.toArray().every((cell) => board.clueKind[cell] === 0));
}

export const unmarkedIsland = shapeTechnique({
  id: "unmarked-island",
  name: "An unmarked island forced by a pool",
  tier: "hard",
  description:
    "A would-be pool that no clue's L can reach needs an island with no clue, and all that fit agree on a cell.",
  anchorsOf: (board) => threatenedSquares(board).filter((corner) => isBeyondClues(board, corner)),
  shapesOf: lsInSquare,
  describe: describeSquare,
  which: ({ corner }, say) =>
    `of an unmarked island that could stop a pool in ${say.square(corner)}, which no clue can reach,`,
});
