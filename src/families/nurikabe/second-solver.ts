import { Growth } from "../../engines/second-solver/growth.js";
import type { Placements } from "../../engines/second-solver/placements.js";
import { numberOn } from "../../model/chart.js";

export const placements: Placements = {
  sources: (board, clues) =>
    clues.map((clue) => {
      const area = numberOn(clue);
      return new Growth(board, { origin: board.spotOf(clue), minArea: area ?? 1, maxArea: area ?? board.spots.length });
    }),
  shapesFrom: (board, first, areas) => [new Growth(board, { origin: first, ...areas })],
  cluings: (cells) => cells.map(({ row, col }) => [{ row, col, type: "number", value: cells.length }]),
  cluesAreOptional: false,
};
