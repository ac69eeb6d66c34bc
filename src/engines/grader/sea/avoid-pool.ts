import { LAND_CELL } from "../../../model/cell-state.js";
import { poolAround } from "../pools.js";
import type { Technique } from "../reasoning.js";
import { squareAt } from "../squares.js";

export const avoidPool: Technique<{ corner: number }> = {
  id: "avoid-pool",
  name: "Avoid a pool",
  tier: "easy",
  description: "The last cell of a 2x2 square whose other three are sea is land.",
  find({ open, openCount, state, stride, seaSides }, findings) {
    for (let index = 0; index < openCount; index++) {
      const corner = seaSides[open[index]] > 1 ? poolAround(state, stride, open[index]) : 0;
      if (corner !== 0) findings.add(open[index], LAND_CELL, corner);
    }
  },
  hasIndependentMoves: true,
  explain: (board, corner) => ({ claim: { corner }, restsOn: squareAt(board, corner) }),
  word: ({ corner }, say) => `three cells of ${say.square(corner)} are sea and a fourth would make a pool`,
};
