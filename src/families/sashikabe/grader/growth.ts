// What an island's shape shows at a glance. Joined land is part of one L that agrees with its clues, and grows until it is one.

import type { GraderBoard } from "../../../engines/grader/board.js";
import { cluesOf, type Group, groupAt } from "../../../engines/grader/groups.js";
import type { FindingSink, Technique } from "../../../engines/grader/reasoning.js";
import { cellsOfAll, landBeside, withWalls } from "../../../engines/grader/surroundings.js";
import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { BAD_CLUE, BAD_SHAPE, flawsOf, isIncomplete } from "./pieces.js";

function largestLandBeside({ sides, state, rootOf, size }: GraderBoard, cell: number): number {
  let largest = 0;
  for (const side of sides) {
    const root = rootOf[cell + side];
    if (state[root] !== SEA_CELL && size[root] > size[largest]) largest = root;
  }
  return largest;
}

/** Reports as sea the cells where land would have this flaw. Those beside the same group make one step. */
function addFlawedCells(board: GraderBoard, flaw: number, findings: FindingSink): void {
  for (const flawed of flawsOf(board)) {
    const cell = flawed.node;
    if (flawed.flaw === flaw && board.state[cell] === OPEN)
      findings.add(cell, SEA_CELL, largestLandBeside(board, cell));
  }
}

export const noBranch: Technique<{ group: Group }> = {
  id: "no-branch",
  tier: "easy",
  find: (board, findings) => addFlawedCells(board, BAD_SHAPE, findings),
  explain: (board, root, { sea }) => ({
    claim: { group: groupAt(board, root, sea[0]) },
    restsOn: cellsOfAll(board, landBeside(board, sea)),
  }),
  word: ({ group }, say) => ({ key: "no-branch", args: say.group("island", group) }),
};

export const clueClash: Technique<{ clues: number[] }> = {
  id: "clue-clash",
  tier: "easy",
  find: (board, findings) => addFlawedCells(board, BAD_CLUE, findings),
  explain(board, _root, { sea }) {
    const roots = landBeside(board, sea);
    return { claim: { clues: roots.flatMap((root) => cluesOf(board, root)) }, restsOn: cellsOfAll(board, roots) };
  },
  word: ({ clues }, say) => ({ key: "clue-clash", args: { clues: say.cells(...clues), clueCount: clues.length } }),
};

export const lExit: Technique<{ group: Group }> = {
  id: "l-exit",
  tier: "easy",
  find(board, findings) {
    for (let index = 0; index < board.rootCount; index++) {
      const root = board.roots[index];
      if (board.exitCount[root] !== 1 || board.state[root] !== LAND_CELL) continue;
      if (isIncomplete(board, root)) findings.add(board.firstExit[root], LAND_CELL, root);
    }
  },
  explain: (board, root, { land }) => ({
    claim: { group: groupAt(board, root, land[0]) },
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
  word: ({ group }, say) => ({ key: "l-exit", args: say.group("island", group) }),
};
