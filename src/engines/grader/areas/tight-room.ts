import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { CellSet } from "../scratch.js";
import { needOf } from "./groups.js";
import { groundsOf, plansFor, plansOf } from "./plans.js";
import { rivalAt } from "./spread.js";

const filled = new CellSet();

/** Grows an island round `avoided` until it has its area, and says whether it got there. */
function canFill(board: GraderBoard, root: number, avoided: number): boolean {
  const { state, sides } = board;
  const area = board.clueSum[root];
  filled.clear();
  filled.addGroup(board, root);
  for (let index = 0; index < filled.count; index++) {
    for (let side = 0; side < 4; side++) {
      const cell = filled.cells[index] + sides[side];
      const isFree =
        state[cell] === OPEN ? cell !== avoided && rivalAt(board, cell, root) === 0 : state[cell] === LAND_CELL;
      if (isFree && filled.add(cell) && filled.count === area) return true;
    }
  }
  return false;
}

export const tightRoom: Technique<{ group: Group; need: number }> = {
  id: "tight-room",
  name: "An island short of room",
  tier: "medium",
  description: "A cell without which an island would not have room for its area is land.",
  find(board, findings) {
    for (const { root, partner, need } of plansOf(board)) {
      if (partner !== 0 || need === HUGE_AREA || !canFill(board, root, 0)) continue;
      // Only a cell of the filling at hand can be in all of them.
      for (const cell of filled.toArray()) {
        if (board.state[cell] === OPEN && !canFill(board, root, cell)) findings.add(cell, LAND_CELL, root);
      }
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), need: needOf(board, root) },
    restsOn: groundsOf(board, plansFor(plansOf(board), root)[0]),
  }),
  word: ({ group, need }, say, { land }) =>
    `${say.group(group)} needs ${countOf(need, "more cell")} and cannot find room without ${say.cells(land)}`,
};
