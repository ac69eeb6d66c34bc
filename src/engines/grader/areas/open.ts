// Reasoning for an open draft. Any land may yet get a clue, so nothing here asks which island can reach a cell: it
// rests on the sea, and on the islands that have all their numbers.

import { LAND_CELL } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import type { GraderBoard } from "../board.js";
import { type Group, groupAt } from "../group.js";
import { groupFault } from "../group-fault.js";
import type { Reason, Reasoning, Technique } from "../reasoning.js";
import { pool, splitSea } from "../sea/faults.js";
import { EASY_SEA_TECHNIQUES, MEDIUM_SEA_TECHNIQUES } from "../sea/index.js";
import { withWalls } from "../surroundings.js";
import type { Wording } from "../words.js";
import { betweenIslands } from "./between-islands.js";
import { everyShape } from "./every-shape.js";
import { cramped, leastArea, tooLarge, tooManyNumbers } from "./faults.js";
import { finishedIsland } from "./finished-island.js";
import { isNumbered } from "./groups.js";
import { islandExit } from "./island-exit.js";
import { lastCellDiagonal } from "./last-cell-diagonal.js";
import { overfullJoin } from "./overfull-join.js";
import { seaSparingShape } from "./sea-sparing-shape.js";
import { tightRoom } from "./tight-room.js";

function shortfallOf(board: GraderBoard, root: number): number {
  return leastArea(board, root) - board.size[root];
}

interface Want {
  readonly group: Group;
  readonly need: number;
  readonly isExact: boolean;
}

function explainWant(board: GraderBoard, root: number): Reason<Want> {
  return {
    claim: { group: groupAt(board, root), need: shortfallOf(board, root), isExact: isNumbered(board, root) },
    restsOn: withWalls(board, board.cellsOf(root)),
  };
}

function wordWant({ group, need, isExact }: Want, say: Wording): string {
  return `${say.group(group)} needs ${isExact ? "" : "at least "}${countOf(need, "more cell")}`;
}

/** Land that lacks a number need only have room for one. */
const openIslandExit: Technique<Want> = {
  ...islandExit,
  find(board, findings) {
    for (const root of board.roots.subarray(0, board.rootCount)) {
      if (board.state[root] === LAND_CELL && board.exitCount[root] === 1 && shortfallOf(board, root) > 0)
        findings.add(board.firstExit[root], LAND_CELL, root);
    }
  },
  explain: explainWant,
  word: (want, say) => `${wordWant(want, say)} and has only one way out`,
};

const shutIn = groupFault("walled-in", (board, root) => board.exitCount[root] === 0 && shortfallOf(board, root) > 0, {
  explain: explainWant,
  word: (want, say) => `${wordWant(want, say)} but is walled in`,
});

/** For a technique whose anchors are islands. One that lacks a number could take shapes that no list holds. */
function onlyNumbered(technique: Technique): Technique {
  return {
    ...technique,
    find(board, findings) {
      technique.find(board, {
        refutation: undefined,
        addAround: (_board, root, state) => isNumbered(board, root) && findings.addAround(board, root, state),
        add: (cell, state, root) => isNumbered(board, root) && findings.add(cell, state, root),
      });
    },
  };
}

/** A family's reasoning for its open drafts. `own` has those of its own easy techniques that hold there. */
export function openAreaReasoning(closed: Reasoning, own: readonly Technique[] = []): Reasoning {
  return {
    ...closed,
    isOpen: true,
    techniques: [
      ...own,
      finishedIsland,
      betweenIslands,
      openIslandExit,
      ...EASY_SEA_TECHNIQUES,
      overfullJoin,
      lastCellDiagonal,
      ...MEDIUM_SEA_TECHNIQUES,
      tightRoom,
      onlyNumbered(everyShape),
      onlyNumbered(seaSparingShape),
    ],
    faults: [pool, tooManyNumbers, tooLarge, splitSea, shutIn, cramped],
  };
}
