// What an island's numbers show at a glance. Each follows from the rule that it has just those numbers, and their sum of cells.

import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { cluesOf, type Group, groupAt } from "../groups.js";
import type { FindingSink, Technique } from "../reasoning.js";
import { cellsOfAll, landBeside, withWalls } from "../surroundings.js";
import { barredJoinsOf, isNumbered, mustGrow, needOf } from "./joins.js";

/** Reports the sea round each finished island of at most `largest` cells. */
export function surroundFinished(board: GraderBoard, findings: FindingSink, largest: number): void {
  const { roots, rootCount, size, clueSum, exitCount } = board;
  for (let index = 0; index < rootCount; index++) {
    const root = roots[index];
    if (size[root] !== clueSum[root] || size[root] > largest || exitCount[root] === 0) continue;
    if (isNumbered(board, root)) findings.addAround(board, root, SEA_CELL);
  }
}

export const finishedIsland: Technique<{ group: Group }> = {
  id: "finished-island",
  tier: "easy",
  find: (board, findings) => surroundFinished(board, findings, HUGE_AREA),
  explain: (board, root) => ({ claim: { group: groupAt(board, root) }, restsOn: board.cellsOf(root) }),
  word: ({ group }, say) => ({ key: "finished-island", args: { ...say.group("island", group), size: group.size } }),
};

export const betweenIslands: Technique<{ clues: number[] }> = {
  id: "between-islands",
  tier: "easy",
  find(board, findings) {
    for (const cell of barredJoinsOf(board).crowded) findings.add(cell, SEA_CELL, cell);
  },
  explain(board, cell) {
    const roots = landBeside(board, [cell]).filter((root) => board.clueCount[root] > 0);
    return { claim: { clues: roots.flatMap((root) => cluesOf(board, root)) }, restsOn: cellsOfAll(board, roots) };
  },
  word: ({ clues }, say) => ({ key: "between-islands", args: { clues: say.cells(...clues) } }),
};

export const islandExit: Technique<{ group: Group; need?: number }> = {
  id: "island-exit",
  tier: "easy",
  find(board, findings) {
    const { roots, rootCount, state, exitCount, firstExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] === 1 && state[root] === LAND_CELL && mustGrow(board, root))
        findings.add(firstExit[root], LAND_CELL, root);
    }
  },
  explain: (board, root, { land }) => ({
    claim: { group: groupAt(board, root, land[0]), need: isNumbered(board, root) ? needOf(board, root) : undefined },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word({ group, need }, say) {
    const args = say.group("island", group);
    return need === undefined ? { key: "island-exit.join", args } : { key: "island-exit", args: { ...args, need } };
  },
};

export const overfullJoin: Technique<{ groups: Group[]; size: number; allowed: number }> = {
  id: "overfull-join",
  tier: "easy",
  find(board, findings) {
    for (const cell of barredJoinsOf(board).overfull) findings.add(cell, SEA_CELL, cell);
  },
  explain(board, cell) {
    const roots = landBeside(board, [cell]);
    const total = (values: Int32Array): number => roots.reduce((sum, root) => sum + values[root], 0);
    const groups = roots.map((root) => groupAt(board, root, cell));
    return {
      claim: { groups, size: 1 + total(board.size), allowed: total(board.clueSum) },
      restsOn: cellsOfAll(board, roots),
    };
  },
  word: ({ groups, size, allowed }, say) => ({
    key: "overfull-join",
    args: { parts: say.cells(...groups.map(({ at }) => at)), size, allowed },
  }),
};

export const lastCellDiagonal: Technique<{ group: Group; ends: number[] }> = {
  id: "last-cell-diagonal",
  tier: "easy",
  find(board, findings) {
    const { roots, rootCount, state, sides, stride, size, clueSum, exitCount, firstExit, lastExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] !== 2 || size[root] + 1 !== clueSum[root] || !isNumbered(board, root)) continue;
      for (let side = 0; side < 4; side++) {
        const cell = firstExit[root] + sides[side];
        const gap = Math.abs(cell - lastExit[root]);
        if (state[cell] === OPEN && (gap === 1 || gap === stride)) findings.add(cell, SEA_CELL, root);
      }
    }
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root), ends: [board.firstExit[root], board.lastExit[root]] },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word: ({ group, ends }, say) => ({
    key: "last-cell-diagonal",
    args: { ...say.group("island", group), one: say.cells(ends[0]), other: say.cells(ends[1]) },
  }),
};
