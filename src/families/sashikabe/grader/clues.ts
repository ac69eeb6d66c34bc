// What the clues show at a glance. Each follows from what an arrow, a circle or its number means.

import { ARROW, CIRCLE, type GraderBoard } from "../../../engines/grader/board.js";
import type { Technique } from "../../../engines/grader/reasoning.js";
import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import type { Direction } from "../../../model/chart.js";
import { bendOf } from "./pieces.js";

export interface ClueCells {
  readonly arrows: readonly number[];
  readonly circles: readonly number[];
}

let latest: (ClueCells & { readonly cells: readonly number[] }) | undefined;

/** Where the arrows and circles are. */
export function cluesAt({ clueCells: cells, clueKind }: GraderBoard): ClueCells {
  if (latest?.cells === cells) return latest;
  const arrows = cells.filter((cell) => clueKind[cell] >= ARROW);
  latest = { cells, arrows, circles: cells.filter((cell) => clueKind[cell] === CIRCLE) };
  return latest;
}

export const arrowTip: Technique<{ arrow: number }> = {
  id: "arrow-tip",
  tier: "easy",
  find(board, findings) {
    for (const arrow of cluesAt(board).arrows) {
      for (let side = 0; side < 4; side++) {
        const cell = arrow + board.sides[side];
        if (board.state[cell] === OPEN && ARROW + side !== board.clueKind[arrow]) findings.add(cell, SEA_CELL, arrow);
      }
    }
  },
  explain: (_board, arrow) => ({ claim: { arrow }, restsOn: [arrow] }),
  word: ({ arrow }, say) => ({ key: "arrow-tip", args: { arrow: say.cells(arrow) } }),
};

export const arrowStep: Technique<{ arrow: number }> = {
  id: "arrow-step",
  tier: "easy",
  find(board, findings) {
    for (const arrow of cluesAt(board).arrows) {
      const ahead = arrow + board.sides[board.clueKind[arrow] - ARROW];
      if (board.state[ahead] === OPEN) findings.add(ahead, LAND_CELL, arrow);
    }
  },
  explain: (_board, arrow) => ({ claim: { arrow }, restsOn: [arrow] }),
  word: ({ arrow }, say) => ({ key: "arrow-step", args: { arrow: say.cells(arrow) } }),
};

export const bendArm: Technique<{ circle: number; way: Direction; hasArm: boolean }> = {
  id: "bend-arm",
  tier: "easy",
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
    const [circle, back] = [anchor >> 2, -board.sides[anchor & 3]];
    const claim = { circle, way: board.directionOf(back), hasArm: board.state[circle + back] === LAND_CELL };
    return { claim, restsOn: [circle, circle + back] };
  },
  word: ({ circle, way, hasArm }, say) => ({
    key: hasArm ? "bend-arm.taken" : "bend-arm",
    args: { circle: say.cells(circle), way },
  }),
};

export const finishedL: Technique<{ circle: number; size: number }> = {
  id: "finished-l",
  tier: "easy",
  find(board, findings) {
    for (const circle of cluesAt(board).circles) {
      const root = board.rootOf[circle];
      if (board.exitCount[root] > 0 && board.size[root] === board.clueValue[circle])
        findings.addAround(board, root, SEA_CELL);
    }
  },
  explain: (board, root) => ({
    claim: { circle: bendOf(board, root), size: board.size[root] },
    restsOn: board.cellsOf(root),
  }),
  word: ({ circle, size }, say) => ({ key: "finished-l", args: { circle: say.cells(circle), size } }),
};
