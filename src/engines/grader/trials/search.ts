import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { cellsOf } from "../moves.js";
import type { Technique } from "../reasoning.js";
import { withWalls } from "../surroundings.js";
import { isSpent } from "./budget.js";

/** How hemmed in a cell is, counting nearer cells for more. It is the same in every orientation. */
function enclosureOf(board: GraderBoard, cell: number): number {
  const { row, col } = board.cellAt(cell);
  const { width, height } = board.puzzle;
  let enclosure = 0;
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      const isOff = row + down < 0 || row + down >= height || col + across < 0 || col + across >= width;
      if (isOff || board.state[cell + down * board.stride + across] !== OPEN)
        enclosure += 5 - Math.abs(down) - Math.abs(across);
    }
  }
  return enclosure;
}

/** Land goes first, for it tells more than sea. */
const LAND_FIRST = 100;
/** The share of the open cells that one round settles on a board too large for what-ifs. */
const HURRIED_SHARE = 0.05;

export const search: Technique = {
  id: "search",
  name: "Deeper search",
  tier: "expert",
  description: "When nothing else helps, the most enclosed open cells are taken from a complete search.",
  find(board, findings, context) {
    const solution = context?.onlySolution();
    if (!context || !solution) return;
    const cells = Array.from(board.open.subarray(0, board.openCount), (cell) => {
      const state = board.stateIn(solution, cell);
      return { cell, state, rank: enclosureOf(board, cell) + (state === LAND_CELL ? LAND_FIRST : 0) };
    });
    const ranks = cells.map(({ rank }) => rank).sort((a, b) => b - a);
    const least = ranks[isSpent(board, context) ? Math.floor(ranks.length * HURRIED_SHARE) : 0];
    for (const { cell, state, rank } of cells) if (rank >= least) findings.add(cell, state, cell);
  },
  stillShows: () => true,
  explain: (board, cell) => ({ claim: undefined, restsOn: withWalls(board, [cell]) }),
  word: (_claim, say, settled) =>
    `a complete search finds no solution with ${say.cells(cellsOf(settled))} the other way`,
};
