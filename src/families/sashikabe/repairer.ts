import { type Edits, wholeNumbers } from "../../engines/repairer/edits.js";
import { type Clue, type ClueFace, numberOn, type Size } from "../../model/chart.js";
import { cellName, DIRECTIONS, isOnBoard, step } from "../../model/grid.js";
import type { Problem } from "../../model/problem.js";

const SMALLEST_L = 3;

function faces(largest: number): ClueFace[] {
  return [
    ...DIRECTIONS.map((direction): ClueFace => ({ type: "arrow", direction })),
    { type: "circle" },
    ...wholeNumbers(SMALLEST_L, largest).map((value): ClueFace => ({ type: "circle", value })),
  ];
}

/** Why no L on an empty board could agree with a clue, if none could. */
function faultOf(size: Size, clue: Clue): string | undefined {
  if (clue.type === "arrow" && !isOnBoard(size, step(clue, clue.direction))) return "points off the board";
  const area = numberOn(clue);
  if (area === undefined) return undefined;
  if (area < SMALLEST_L) return `is ${area}, but an L has at least ${SMALLEST_L} cells`;
  const largest = Math.max(clue.row, size.height - 1 - clue.row) + Math.max(clue.col, size.width - 1 - clue.col) + 1;
  return area > largest ? `is ${area}, but an L that bends there has at most ${largest} cells` : undefined;
}

export const edits: Edits = {
  faces,
  findObstacles: (puzzle) =>
    puzzle.clues.flatMap((clue): Problem[] => {
      const fault = faultOf(puzzle, clue);
      if (!fault) return [];
      const cells = [{ row: clue.row, col: clue.col }];
      return [{ code: "impossible-clue", message: `The clue at ${cellName(clue)} ${fault}.`, cells }];
    }),
};
