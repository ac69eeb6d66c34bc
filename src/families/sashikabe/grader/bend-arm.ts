import type { Technique } from "../../../engines/grader/reasoning.js";
import { capitalised, clueName } from "../../../engines/grader/words.js";
import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { cluesAt } from "./clues.js";

export const bendArm: Technique = {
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
    const way = ["down", "left", "up", "right"][side];
    const arm = side % 2 === 0 ? "vertical arm" : "horizontal arm";
    const fact =
      board.state[facing] === LAND_CELL
        ? `already has its ${arm}, going ${way}`
        : `needs a ${arm} and cannot go ${way}`;
    return { why: `${capitalised(clueName(board, circle))} ${fact}`, restsOn: [circle, facing] };
  },
};
