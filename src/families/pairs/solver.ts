import type { BitBoard } from "../../engines/solver/core/board.js";
import { IntList } from "../../engines/solver/core/buffers.js";
import type { Engine } from "../../engines/solver/core/engine.js";
import { fails, holds } from "../../engines/solver/core/literals.js";
import type { Encoding } from "../../engines/solver/encoding.js";
import { requireIslands } from "../../engines/solver/islands/islands.js";
import type { IslandPlan } from "../../engines/solver/islands/survey.js";
import { boundSea } from "../../engines/solver/sea/scarce-sea.js";
import { argueFromShape } from "../../engines/solver/shape/arguments.js";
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

function valuesOf(stones: readonly Clue[]): number[] {
  return stones.map((stone) => numberOn(stone) ?? 0);
}

/** Below 0 if there is plainly no solution. A search is a slow way to discover that a count is odd. */
function seaAreaOf(board: BitBoard, values: readonly number[]): number {
  return values.length % 2 === 1 ? -1 : values.reduce((rest, value) => rest - value, board.cells.length);
}

export const encoding: Encoding = {
  areas: {
    cluesPerIsland: 2,
    plans(board, { clues }) {
      const values = valuesOf(clues);
      return seaAreaOf(board, values) < 0 ? [] : couples(board, clues, values);
    },
  },
  encode(engine, board, { clues }) {
    const values = valuesOf(clues);
    const seaArea = seaAreaOf(board, values);
    if (seaArea < 0) return engine.require();
    const cells = clues.map((stone) => board.cellAt(stone));
    const layout = requireIslands(engine, board, cells, couples(board, clues, values));
    argueFromShape(engine, board, layout, seaArea);
    boundSea(engine, board, seaArea);
  },
};

function* couplesAndSingles(
  board: BitBoard,
  stones: readonly Clue[],
  values: readonly number[],
): Generator<IslandPlan> {
  yield* couples(board, stones, values);
  for (const [index, stone] of stones.entries()) {
    yield { clues: [board.cellAt(stone)], minArea: values[index] + 1, maxArea: board.cells.length };
  }
}

function forbidLoneCells(engine: Engine, board: BitBoard): void {
  const clause = new IntList();
  for (const cell of board.cells) {
    clause.length = 0;
    clause.push(fails(cell));
    for (const step of board.steps) if (board.has(cell + step)) clause.push(holds(cell + step));
    engine.requireAny(clause);
  }
}

/** In an open draft, an island may lack a stone, or both, so long as it has room for what it lacks. */
export const openEncoding: Encoding = {
  encode(engine, board, { clues }) {
    const values = valuesOf(clues);
    if (values.reduce((land, value) => land + value, 0) > board.cells.length) return engine.require();
    const cells = clues.map((stone) => board.cellAt(stone));
    requireIslands(engine, board, cells, couplesAndSingles(board, clues, values), Int32Array.from(cells));
    forbidLoneCells(engine, board);
  },
};
