// Reasoning for an open draft. Any land may yet get a clue, so nothing here asks which island can reach a cell: it
// rests on the sea, and on the islands that have all their numbers.

import { LAND_CELL } from "../../../model/cell-state.js";
import type { Message } from "../../../model/message.js";
import type { GraderBoard } from "../board.js";
import { groupFault } from "../faults.js";
import { type Group, groupAt } from "../groups.js";
import type { Reason, Reasoning, Technique } from "../reasoning.js";
import { edgeToEdge, landlocked, seaCut, seaPocket } from "../sea/cuts.js";
import { pool, splitSea } from "../sea/faults.js";
import { avoidPool, seaExit } from "../sea/flow.js";
import { withWalls } from "../surroundings.js";
import type { Wording } from "../words.js";
import { everyShape, seaSparingShape } from "./completions.js";
import { cramped, leastArea, tooLarge, tooManyNumbers } from "./faults.js";
import { betweenIslands, finishedIsland, islandExit, lastCellDiagonal, overfullJoin } from "./growth.js";
import { isNumbered } from "./joins.js";
import { deadEnd, tightRoom } from "./reach.js";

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

function wordWant(key: string, { group, need }: Want, say: Wording): Message {
  return { key, args: { ...say.group("island", group), need } };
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
  word: (want, say) => wordWant(want.isExact ? "island-exit" : "island-exit.least", want, say),
};

const shutIn = groupFault("walled-in", (board, root) => board.exitCount[root] === 0 && shortfallOf(board, root) > 0, {
  explain: explainWant,
  word: (want, say) => wordWant("fault.walled-in.need", want, say),
});

/** For a technique whose anchors are islands. One that lacks a number could take shapes that no list holds. */
function onlyNumbered(technique: Technique): Technique {
  return {
    ...technique,
    find(board, findings) {
      technique.find(board, {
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
      avoidPool,
      seaExit,
      overfullJoin,
      lastCellDiagonal,
      seaPocket,
      deadEnd,
      landlocked,
      edgeToEdge,
      seaCut,
      tightRoom,
      onlyNumbered(everyShape),
      onlyNumbered(seaSparingShape),
    ],
    faults: [pool, tooManyNumbers, tooLarge, splitSea, shutIn, cramped],
  };
}
