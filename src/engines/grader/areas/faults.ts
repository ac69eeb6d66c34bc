import { LAND_CELL, SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { groupFault } from "../faults.js";
import { cluesOf, type Group, groupAt } from "../groups.js";
import type { Fault } from "../reasoning.js";
import { unstoppablePool } from "../sea/faults.js";
import { regionOf, regionsOf, withWalls } from "../surroundings.js";
import { isNumbered, isStray } from "./joins.js";
import { groundsOf, NO_PLAN, ownersOf, plansFor, plansOf } from "./plans.js";
import { groundsNear } from "./reach.js";

export const tooManyNumbers = groupFault(
  "many-numbers",
  (board, root) => board.clueCount[root] > board.reasoning.numbersPerIsland,
  {
    explain: (board, root) => ({
      claim: { clues: cluesOf(board, root).slice(0, board.reasoning.numbersPerIsland + 1) },
      restsOn: board.cellsOf(root),
    }),
    word: ({ clues }, say) => ({ key: "fault.many-numbers", args: { clues: say.cells(...clues) } }),
  },
);

export const tooLarge = groupFault(
  "too-large",
  (board, root) => isNumbered(board, root) && board.clueSum[root] > 0 && board.size[root] > board.clueSum[root],
  {
    explain: (board, root) => ({
      claim: { group: groupAt(board, root), allowed: board.clueSum[root] },
      restsOn: board.cellsOf(root),
    }),
    word: ({ group, allowed }, say) => ({
      key: "fault.too-large",
      args: { ...say.group("island", group), size: group.size, allowed },
    }),
  },
);

export const cramped: Fault<{ group: Group }> = {
  code: "cramped",
  find(board, anchors) {
    for (const plan of plansOf(board)) if (plan.need !== HUGE_AREA && !plan.hasRoom) anchors.push(plan.root);
  },
  explain: (board, root) => ({
    claim: { group: groupAt(board, root) },
    restsOn: groundsOf(board, plansFor(plansOf(board), root)[0]),
    culprits: board.cellsOf(root),
  }),
  word: ({ group }, say) => ({ key: "fault.cramped", args: say.group("island", group) }),
};

export const stranded = groupFault(
  "stranded",
  (board, root) => isStray(board, root) && ownersOf(board)[root] === NO_PLAN,
  {
    explain: (board, root) => ({
      claim: { stray: groupAt(board, root) },
      restsOn: groundsNear(board, board.cellsOf(root)),
      culprits: board.cellsOf(root),
    }),
    word: ({ stray }, say) => ({ key: "fault.stranded", args: { stray: say.cells(stray.at) } }),
  },
);

export const unreachedPool = unstoppablePool((board, cell) => ownersOf(board)[cell] !== NO_PLAN, groundsNear);

function numbersIn(board: GraderBoard, region: readonly number[]): number {
  return region.filter((cell) => board.clueKind[cell] !== 0).length;
}

/** The least area of a group's island: each number that it still lacks adds at least 1. */
export function leastArea(board: GraderBoard, root: number): number {
  return board.clueSum[root] + board.reasoning.numbersPerIsland - board.clueCount[root];
}

/** Land that the sea has shut in with too few cells or too few numbers. */
export const walledIn: Fault<{ group: Group; numbers?: number; room: number }> = {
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
    const isShort = numbers < board.reasoning.numbersPerIsland;
    return {
      claim: { group: groupAt(board, root), numbers: isShort ? numbers : undefined, room: region.length },
      restsOn: withWalls(board, region),
      culprits: board.cellsOf(root),
    };
  },
  word({ group, numbers, room }, say) {
    const args = say.group("island", group);
    if (numbers === undefined) return { key: "fault.walled-in", args: { ...args, room } };
    return { key: "fault.walled-in.numbers", args: { ...args, numbers } };
  },
};
