import { numberOn } from "../../model/chart.js";
import type { Encoding } from "../../search/encoding.js";
import { requireIslands } from "../../search/islands/islands.js";

export const encoding: Encoding = {
  encode(engine, board, { clues }) {
    const spareCells = clues.reduce((spare, clue) => spare - (numberOn(clue) ?? 1), board.cells.length);
    if (spareCells < 0) return engine.require();
    const plans = clues.map((clue) => {
      const cell = board.cellAt(clue);
      const area = numberOn(clue);
      return { anchor: cell, partner: cell, minArea: area ?? 1, maxArea: area ?? 1 + spareCells };
    });
    const cells = plans.map((plan) => plan.anchor);
    requireIslands(engine, board, cells, plans);
  },
};
