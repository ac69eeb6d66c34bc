import type { BitBoard } from "../../engines/solver/core/board.js";
import type { Encoding } from "../../engines/solver/encoding.js";
import { requireIslands } from "../../engines/solver/islands/islands.js";
import type { IslandPlan } from "../../engines/solver/islands/survey.js";
import { boundSea } from "../../engines/solver/sea/scarce-sea.js";
import { type Clue, numberOn } from "../../model/chart.js";
import { distance } from "../../model/grid.js";

/** Any two stones near enough to share an island. A stone's cell has one owner, so it ends up in one couple. */
function* couples(board: BitBoard, stones: readonly Clue[], values: readonly number[]): Generator<IslandPlan> {
  for (let first = 0; first < stones.length; first++) {
    for (let second = first + 1; second < stones.length; second++) {
      const area = values[first] + values[second];
      if (distance(stones[first], stones[second]) >= area) continue;
      yield { clues: [board.cellAt(stones[first]), board.cellAt(stones[second])], minArea: area, maxArea: area };
    }
  }
}

export const encoding: Encoding = {
  encode(engine, board, { clues }) {
    const values = clues.map((stone) => numberOn(stone) ?? 0);
    const seaArea = values.reduce((rest, value) => rest - value, board.cells.length);
    // Learning clauses is a slow way to discover that a count is odd.
    if (clues.length % 2 === 1 || seaArea < 0) return engine.require();
    const cells = clues.map((stone) => board.cellAt(stone));
    requireIslands(engine, board, cells, couples(board, clues, values));
    boundSea(engine, board, seaArea);
  },
};
