import type { Encoding } from "../../engines/solver/encoding.js";
import { requireIslands } from "../../engines/solver/islands/islands.js";
import { boundSea } from "../../engines/solver/sea/scarce-sea.js";
import { numberOn } from "../../model/chart.js";

export const encoding: Encoding = {
  encode(engine, board, { clues }) {
    const spareCells = clues.reduce((spare, clue) => spare - (numberOn(clue) ?? 1), board.cells.length);
    if (spareCells < 0) return engine.require();
    const cells = clues.map((clue) => board.cellAt(clue));
    const plans = clues.map((clue, index) => {
      const area = numberOn(clue);
      return { clues: [cells[index]], minArea: area ?? 1, maxArea: area ?? 1 + spareCells };
    });
    requireIslands(engine, board, cells, plans);
    if (clues.every((clue) => clue.type === "number")) boundSea(engine, board, spareCells);
  },
};
