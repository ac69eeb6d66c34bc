import type { BitBoard } from "../../engines/solver/core/board.js";
import type { Encoding } from "../../engines/solver/encoding.js";
import { requireIslands } from "../../engines/solver/islands/islands.js";
import type { IslandPlan } from "../../engines/solver/islands/survey.js";
import { boundSea } from "../../engines/solver/sea/scarce-sea.js";
import { argueFromShape } from "../../engines/solver/shape/arguments.js";
import { type Clue, numberOn } from "../../model/chart.js";

function spareCellsOf(board: BitBoard, clues: readonly Clue[]): number {
  return clues.reduce((spare, clue) => spare - (numberOn(clue) ?? 1), board.cells.length);
}

function plansOf(board: BitBoard, clues: readonly Clue[], spareCells: number): IslandPlan[] {
  return clues.map((clue) => {
    const area = numberOn(clue);
    return { clues: [board.cellAt(clue)], minArea: area ?? 1, maxArea: area ?? 1 + spareCells };
  });
}

export const encoding: Encoding = {
  areas: {
    cluesPerIsland: 1,
    plans(board, { clues }) {
      const spareCells = spareCellsOf(board, clues);
      return spareCells < 0 ? [] : plansOf(board, clues, spareCells);
    },
  },
  encode(engine, board, { clues }) {
    const spareCells = spareCellsOf(board, clues);
    if (spareCells < 0) return engine.require();
    const cells = clues.map((clue) => board.cellAt(clue));
    const layout = requireIslands(engine, board, cells, plansOf(board, clues, spareCells));
    argueFromShape(engine, board, layout, spareCells);
    if (clues.every((clue) => clue.type === "number")) boundSea(engine, board, spareCells);
  },
};

/** In an open draft, land need not belong to a number. */
export const openEncoding: Encoding = {
  encode(engine, board, { clues }) {
    const spareCells = spareCellsOf(board, clues);
    if (spareCells < 0) return engine.require();
    const cells = clues.map((clue) => board.cellAt(clue));
    requireIslands(engine, board, cells, plansOf(board, clues, spareCells), Int32Array.from(cells));
  },
};
