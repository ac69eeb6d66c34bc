import { LAND_CELL } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import { HUGE_AREA } from "../board.js";
import type { Group } from "../group.js";
import { groupAt } from "../group.js";
import type { Technique } from "../reasoning.js";
import { needOf } from "./groups.js";
import { groundsOf, plansFor, plansOf } from "./plans.js";
import { narrowsOf } from "./rooms.js";

export const tightRoom: Technique<{ group: Group; need: number }> = {
  id: "tight-room",
  name: "An island short of room",
  tier: "medium",
  description: "A cell without which an island would not have room for its area is land.",
  find(board, findings) {
    for (const plan of plansOf(board)) {
      if (plan.partner !== 0 || plan.need === HUGE_AREA) continue;
      plan.narrows ??= narrowsOf(board, plan.root, plan.room);
      for (const cell of plan.narrows) findings.add(cell, LAND_CELL, plan.root);
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), need: needOf(board, root) },
    restsOn: groundsOf(board, plansFor(plansOf(board), root)[0]),
  }),
  word: ({ group, need }, say, { land }) =>
    `${say.group(group)} needs ${countOf(need, "more cell")} and cannot find room without ${say.cells(land)}`,
};
