import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import { countOf } from "../../../model/text.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { groupFault } from "../group-fault.js";
import type { Fault } from "../reasoning.js";
import { regionOf, regionsOf } from "../regions.js";
import { capitalised, clueName, cluesOf, groupName, listOf, withWalls } from "../words.js";
import { isNumbered, isStray } from "./groups.js";
import { groundsOf, hasRoom, NO_PLAN, ownersOf, plansFor, plansOf } from "./plans.js";
import { groundsNear } from "./unreachable.js";

export const tooManyNumbers = groupFault(
  "many-numbers",
  (board, root) => board.clueCount[root] > board.reasoning.numbersPerIsland,
  (board, root) => {
    const clues = cluesOf(board, root).slice(0, board.reasoning.numbersPerIsland + 1);
    return {
      why: `${capitalised(listOf(clues.map((clue) => clueName(board, clue))))} are joined in one island`,
      restsOn: board.cellsOf(root),
    };
  },
);

export const tooLarge = groupFault(
  "too-large",
  (board, root) => isNumbered(board, root) && board.clueSum[root] > 0 && board.size[root] > board.clueSum[root],
  (board, root) => ({
    why: `${capitalised(groupName(board, root))} has ${board.size[root]} cells, but may have only ${board.clueSum[root]}`,
    restsOn: board.cellsOf(root),
  }),
);

export const cramped: Fault = {
  code: "cramped",
  find(board, anchors) {
    for (const plan of plansOf(board)) if (plan.need !== HUGE_AREA && !hasRoom(board, plan)) anchors.push(plan.root);
  },
  explain: (board, root) => ({
    why: `${capitalised(groupName(board, root))} has no room to grow to its area`,
    restsOn: groundsOf(board, plansFor(plansOf(board), root)[0]),
  }),
};

export const stranded = groupFault(
  "stranded",
  (board, root) => isStray(board, root) && ownersOf(board)[root] === NO_PLAN,
  (board, root) => ({
    why: `No island can reach ${groupName(board, root)}`,
    restsOn: groundsNear(board, board.cellsOf(root)),
  }),
);

function numbersIn(board: GraderBoard, region: readonly number[]): number {
  return region.filter((cell) => board.clueKind[cell] !== 0).length;
}

/** The least area of a group's island: each number that it still lacks adds at least 1. */
export function leastArea(board: GraderBoard, root: number): number {
  return board.clueSum[root] + board.reasoning.numbersPerIsland - board.clueCount[root];
}

/** Land that the sea has shut in with too few cells or too few numbers. */
export const walledIn: Fault = {
  code: "walled-in",
  find(board, anchors) {
    const wanted = board.reasoning.numbersPerIsland;
    for (const region of regionsOf(board, LAND_CELL, SEA_CELL)) {
      const lacksNumbers = numbersIn(board, region) < wanted;
      for (const cell of region) {
        if (board.rootOf[cell] !== cell || board.clueCount[cell] > wanted) continue;
        if (lacksNumbers || region.length < leastArea(board, cell)) anchors.push(cell);
      }
    }
  },
  explain(board, root) {
    const region = regionOf(board, root, SEA_CELL);
    const numbers = numbersIn(board, region);
    const lack = numbers === 0 ? "no number" : "no partner";
    const want = numbers < board.reasoning.numbersPerIsland ? lack : `room for only ${countOf(region.length, "cell")}`;
    return {
      why: `${capitalised(groupName(board, root))} is walled in with ${want}`,
      restsOn: withWalls(board, region),
      culprits: board.cellsOf(root),
    };
  },
};
