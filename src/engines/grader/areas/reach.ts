// Every cell of an island lies in the room of one of its plans. So a cell in no room is sea, and an island that would
// have too little room without a cell takes that cell.

import { LAND_CELL, OPEN, SEA_CELL } from "../../../model/cell-state.js";
import { type GraderBoard, HUGE_AREA } from "../board.js";
import { type Group, groupAt } from "../groups.js";
import type { FindingSink, Technique } from "../reasoning.js";
import { CellSet } from "../scratch.js";
import { cellsOfAll, landBeside, withWalls } from "../surroundings.js";
import { needOf } from "./joins.js";
import { groundsOf, NO_PLAN, ownersOf, type Plan, plansFor, plansOf } from "./plans.js";
import { narrowsOf } from "./rooms.js";

const unowned = new CellSet();
const reported = new CellSet();

/** Reports as sea the open cells that no plan reaches and that qualify, a patch of joined cells to a step. */
function addUnowned(board: GraderBoard, findings: FindingSink, qualifies: (cell: number) => boolean): void {
  const owners = ownersOf(board);
  unowned.clear();
  for (let index = 0; index < board.openCount; index++) {
    const cell = board.open[index];
    if (owners[cell] === NO_PLAN && qualifies(cell)) unowned.add(cell);
  }
  reported.clear();
  for (let index = 0; index < unowned.count; index++) {
    const anchor = unowned.cells[index];
    let member = reported.count;
    for (reported.add(anchor); member < reported.count; member++) {
      const cell = reported.cells[member];
      findings.add(cell, SEA_CELL, anchor);
      for (const side of board.sides) if (unowned.has(cell + side)) reported.add(cell + side);
    }
  }
}

/** The marks round some cells, as far out as the nearest island. */
export function groundsNear(board: GraderBoard, cells: readonly number[]): number[] {
  let near = [...cells];
  while (landBeside(board, near).every((root) => board.clueCount[root] === 0)) {
    const wider = new Set(near.flatMap((cell) => [cell, ...board.sides.map((side) => cell + side)]));
    const passable = [...wider].filter((cell) => board.state[cell] === OPEN || board.state[cell] === LAND_CELL);
    if (passable.length === near.length) break;
    near = passable;
  }
  const walls = withWalls(board, near).filter((cell) => board.state[cell] !== OPEN);
  return [...walls, ...cellsOfAll(board, landBeside(board, near))];
}

export const unreachable: Technique = {
  id: "unreachable",
  tier: "medium",
  find: (board, findings) => addUnowned(board, findings, () => true),
  explain: (board, _anchor, { sea }) => ({ claim: undefined, restsOn: groundsNear(board, sea) }),
  word: () => ({ key: "unreachable", args: {} }),
};

const around = new CellSet();

/** Whether counting steps from `cell`, round the sea and whatever else is in the way, would get to a plan's land. */
function seemsInReach(board: GraderBoard, cell: number): boolean {
  const { state, sides, rootOf, clueCount, clueSum, size } = board;
  const farthest = plansOf(board).reduce((most, { need }) => Math.max(most, need), 0);
  around.clear();
  around.add(cell);
  for (let steps = 1, index = 0; steps <= farthest && index < around.count; steps++) {
    for (const end = around.count; index < end; index++) {
      for (const side of sides) {
        const beside = around.cells[index] + side;
        const root = rootOf[beside];
        if (state[beside] === OPEN || (state[beside] === LAND_CELL && clueCount[root] === 0)) around.add(beside);
        else if (state[beside] !== LAND_CELL) continue;
        else if (clueCount[root] < board.reasoning.numbersPerIsland || clueSum[root] === 0) return true;
        else if (steps <= clueSum[root] - size[root]) return true;
      }
    }
  }
  board.spend(4 * around.count);
  return false;
}

/** The cells that are too far from every island, even for one that might brush past the others. */
export const outOfReach: Technique = {
  ...unreachable,
  id: "out-of-reach",
  tier: "easy",
  isPlainForm: true,
  find: (board, findings) => addUnowned(board, findings, (cell) => !seemsInReach(board, cell)),
  word: () => ({ key: "out-of-reach", args: {} }),
};

function addNarrows(board: GraderBoard, findings: FindingSink, qualifies: (plan: Plan, cell: number) => boolean): void {
  for (const plan of plansOf(board)) {
    if (plan.partner !== 0 || plan.need === HUGE_AREA) continue;
    plan.narrows ??= narrowsOf(board, plan.root, plan.room);
    for (const cell of plan.narrows) if (qualifies(plan, cell)) findings.add(cell, LAND_CELL, plan.root);
  }
}

/** A technique that finds some of the cells without which an island would have too little room. */
function roomTechnique(
  info: Pick<Technique, "id" | "tier" | "isPlainForm">,
  qualifies: (board: GraderBoard, plan: Plan, cell: number) => boolean,
): Technique<{ group: Group; need: number }> {
  return {
    ...info,
    find: (board, findings) => addNarrows(board, findings, (plan, cell) => qualifies(board, plan, cell)),
    explain: (board, root) => ({
      claim: { group: groupAt(board, root), need: needOf(board, root) },
      restsOn: groundsOf(board, plansFor(plansOf(board), root)[0]),
    }),
    word: ({ group, need }, say) => ({ key: info.id, args: { ...say.group("island", group), need } }),
  };
}

export const tightRoom = roomTechnique({ id: "tight-room", tier: "medium" }, () => true);

/** A dead end with no more cells than this is taken in at a glance. */
const SHORT_DEAD_END = 2;

/** Whether `cell` is an exit of the plan's land, and all its other exits soon end. */
function isOnlyWayOn(board: GraderBoard, { root, room }: Plan, cell: number): boolean {
  const exits = board.exitsOf(root);
  if (!exits.includes(cell)) return false;
  around.clear();
  around.add(cell);
  for (const exit of exits) around.add(exit);
  for (let index = 1; index < around.count; index++) {
    if (index > SHORT_DEAD_END) return false;
    for (const side of board.sides) {
      const beside = around.cells[index] + side;
      if (board.state[beside] === OPEN && room.includes(beside)) around.add(beside);
    }
  }
  return true;
}

export const deadEnd = roomTechnique({ id: "dead-end", tier: "easy", isPlainForm: true }, isOnlyWayOn);
