import type { Technique } from "../../../engines/grader/reasoning.js";
import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Direction } from "../../../model/chart.js";
import { DIRECTIONS } from "../../../model/grid.js";
import { cluesAt } from "./clues.js";

export const bendArm: Technique<{ circle: number; way: Direction; hasArm: boolean }> = {
  id: "bend-arm",
  name: "A bend with one way for an arm",
  tier: "easy",
  description: "Of two opposite cells beside a circle, exactly one is land.",
  find(board, findings) {
    const { state, sides } = board;
    for (const circle of cluesAt(board).circles) {
      for (let side = 0; side < 4; side++) {
        const cell = circle + sides[side];
        const facing = state[circle - sides[side]];
        if (state[cell] === OPEN && facing !== OPEN)
          findings.add(cell, facing === LAND_CELL ? SEA_CELL : LAND_CELL, circle * 4 + side);
      }
    }
  },
  explain(board, anchor) {
    const [circle, side] = [anchor >> 2, anchor & 3];
    const facing = circle - board.sides[side];
    const claim = { circle, way: DIRECTIONS[side ^ 2], hasArm: board.state[facing] === LAND_CELL };
    return { claim, restsOn: [circle, facing] };
  },
  word({ circle, way, hasArm }, say) {
    const arm = way === "up" || way === "down" ? "vertical arm" : "horizontal arm";
    return `${say.clue(circle)} ${hasArm ? `already has its ${arm}, going` : `needs a ${arm} and cannot go`} ${way}`;
  },
};
