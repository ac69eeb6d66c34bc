import { LAND_CELL } from "../../../model/cell-state.js";
import { cellsOf } from "../moves.js";
import type { Technique } from "../reasoning.js";
import { enclosureOf, withWalls } from "../surroundings.js";
import { isSpent } from "./budget.js";

/** Land goes first, for it tells more than sea. */
const LAND_FIRST = 100;
/** The share of the open cells that one round settles on a board too large for what-ifs. */
const HURRIED_SHARE = 0.05;

export const search: Technique = {
  id: "search",
  tier: "expert",
  triesMarks: true,
  find(board, findings, context) {
    const solution = context?.onlySolution();
    if (!context || !solution) return;
    const cells = Array.from(board.open.subarray(0, board.openCount), (cell) => {
      const state = board.stateIn(solution, cell);
      return { cell, state, rank: enclosureOf(board, cell) + (state === LAND_CELL ? LAND_FIRST : 0) };
    });
    const count = isSpent(board, context) ? Math.ceil(cells.length * HURRIED_SHARE) : 1;
    for (const { cell, state } of cells.sort((a, b) => b.rank - a.rank).slice(0, count)) findings.add(cell, state, 0);
  },
  explain: (board, _anchor, settled) => ({ claim: undefined, restsOn: withWalls(board, cellsOf(settled)) }),
  word: () => ({ key: "search", args: {} }),
};
