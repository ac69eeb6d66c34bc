import type { GraderBoard } from "../../../engines/grader/board.js";
import type { Reason } from "../../../engines/grader/reasoning.js";
import { allOf, type ShapeSource, shapesThat, shapeTechnique } from "../../../engines/grader/shapes.js";
import { landlessSquares, openCellsOfSquare, squareAt } from "../../../engines/grader/squares.js";
import { groundsAlong, lsThrough } from "./fits.js";

/** The squares with no land that are at least half sea. */
export function threatenedSquares(board: GraderBoard): number[] {
  return landlessSquares(board).filter((corner) => openCellsOfSquare(board, corner).length <= 2);
}

/** Every L that puts land in a square, each once. */
export function lsInSquare(board: GraderBoard, corner: number): ShapeSource {
  const cells = openCellsOfSquare(board, corner);
  return allOf(
    cells.map((cell, index) =>
      shapesThat(lsThrough(board, cell), (shape) => cells.findIndex((other) => shape.has(other)) === index),
    ),
  );
}

export function describeSquare(board: GraderBoard, corner: number): Reason<{ corner: number }> {
  return {
    claim: { corner },
    restsOn: [...squareAt(board, corner), ...groundsAlong(board, openCellsOfSquare(board, corner))],
  };
}

export const poolL = shapeTechnique({
  id: "pool-l",
  name: "An L that must stop a pool",
  tier: "hard",
  description: "Some L must put land in a 2x2 square that is half sea, and all that could do so agree on a cell.",
  anchorsOf: threatenedSquares,
  shapesOf: lsInSquare,
  describe: describeSquare,
  which: ({ corner }, say) => `that could keep ${say.square(corner)} from being a pool`,
});
