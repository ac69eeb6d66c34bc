import { LAND_CELL } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import type { GraderBoard } from "../board.js";
import type { Technique } from "../reasoning.js";
import { capitalised, groupName, withWalls } from "../words.js";
import { isNumbered, mustGrow, needOf } from "./groups.js";

function wantOf(board: GraderBoard, root: number): string {
  if (isNumbered(board, root)) return `needs ${countOf(needOf(board, root), "more cell")}`;
  return board.clueCount[root] === 0 ? "must join a number" : "must join a partner";
}

export const islandExit: Technique = {
  id: "island-exit",
  name: "An island's only exit",
  tier: "easy",
  description: "Land that must still grow, and has one open cell beside it, takes that cell.",
  find(board, findings) {
    const { roots, rootCount, state, exitCount, firstExit } = board;
    for (let index = 0; index < rootCount; index++) {
      const root = roots[index];
      if (exitCount[root] === 1 && state[root] === LAND_CELL && mustGrow(board, root))
        findings.add(firstExit[root], LAND_CELL, root);
    }
  },
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} ${wantOf(board, root)} and has only one way out`,
    restsOn: withWalls(board, board.cellsOf(root)),
  }),
};
