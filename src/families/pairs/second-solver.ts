import type { PlacementBoard } from "../../engines/second-solver/board.js";
import { Growth } from "../../engines/second-solver/growth.js";
import type { Placements, Source } from "../../engines/second-solver/placements.js";
import { type Cell, type Clue, numberOn } from "../../model/chart.js";
import { distance } from "../../model/grid.js";

/** One source for each two stones that are near enough to share an island. */
function* sources(board: PlacementBoard, stones: readonly Clue[]): Generator<Source> {
  for (let second = 1; second < stones.length; second++) {
    for (let first = 0; first < second; first++) {
      const area = (numberOn(stones[first]) ?? 0) + (numberOn(stones[second]) ?? 0);
      if (distance(stones[first], stones[second]) >= area) continue;
      const [origin, partner] = [board.spotOf(stones[first]), board.spotOf(stones[second])];
      yield new Growth(board, { origin, partner, minArea: area, maxArea: area, optional: true });
    }
  }
}

function stone({ row, col }: Cell, value: number): Clue {
  return { row, col, type: "number", value };
}

function* cluings(cells: readonly Cell[]): Generator<Clue[]> {
  for (let second = 1; second < cells.length; second++) {
    for (let first = 0; first < second; first++) {
      for (let value = 1; value < cells.length; value++) {
        yield [stone(cells[first], value), stone(cells[second], cells.length - value)];
      }
    }
  }
}

export const placements: Placements = {
  sources,
  shapesFrom: (board, first, { minArea, maxArea }) => [
    new Growth(board, { origin: first, minArea: Math.max(minArea, 2), maxArea }),
  ],
  cluings,
  cluesAreOptional: false,
};
