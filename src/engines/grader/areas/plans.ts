import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { MessageArgs } from "../../../model/message.js";
import type { GraderBoard } from "../board.js";
import { carried } from "../carried.js";
import { type Group, groupAt } from "../groups.js";
import { type CellSet, cellArray, perPosition } from "../scratch.js";
import { cellsOfAll, neighboursOf, withWalls } from "../surroundings.js";
import type { Wording } from "../words.js";
import { needOf } from "./joins.js";
import { isSingle, pairOf, pairsInReach } from "./partners.js";
import { isRoomEnough, type Room, roomOf } from "./rooms.js";
import type { Goal } from "./spread.js";

/**
 * An unfinished island that may be in the solution. A group that lacks a number has a plan for each partner. A plan
 * lasts until something changes in its room, and so does all that is noted on it.
 */
export interface Plan extends Goal {
  readonly room: Room;
  /** Whether the room has as many cells as the island needs. */
  readonly hasRoom: boolean;
  /** The open cells without which it would not. */
  narrows: readonly number[] | undefined;
  /** For the duties that it has had, by their ids, the cells on every route. */
  routes: Map<number, readonly number[]> | undefined;
}

export function planIn(board: GraderBoard, goal: Goal, room: Room): Plan {
  const { root, partner, need } = goal;
  return { root, partner, need, room, hasRoom: isRoomEnough(board, goal, room), narrows: undefined, routes: undefined };
}

function isIntact({ room }: Plan, changed: CellSet): boolean {
  for (let index = 0; index < room.length; index++) if (changed.has(room[index])) return false;
  return true;
}

/** For a root, where its plan was in the earlier list, if it had one. */
const earlierPlace = cellArray();

function numberedPlans(board: GraderBoard, earlier: readonly Plan[], changed: CellSet): Plan[] {
  const plans: Plan[] = [];
  for (let place = 0; place < earlier.length; place++) earlierPlace[earlier[place].root] = place;
  for (let index = 0; index < board.rootCount; index++) {
    const root = board.roots[index];
    if (board.clueCount[root] < board.reasoning.numbersPerIsland || needOf(board, root) <= 0) continue;
    const last = earlierPlace[root] < earlier.length ? earlier[earlierPlace[root]] : undefined;
    if (last?.root === root && isIntact(last, changed)) plans.push(last);
    else {
      const goal = { root, partner: 0, need: needOf(board, root) };
      plans.push(planIn(board, goal, roomOf(board, goal)));
    }
  }
  return plans;
}

function addPairing(board: GraderBoard, pair: Goal, plans: Plan[]): void {
  const plan = planIn(board, pair, roomOf(board, pair));
  if (plan.room.length > 0 && plan.hasRoom) plans.push(plan);
}

/** Marks only ever rule pairings out, so those of an earlier position are all that need be tried. */
function addLastingPairings(board: GraderBoard, earlier: readonly Plan[], changed: CellSet, plans: Plan[]): void {
  for (const plan of earlier) {
    if (plan.partner === 0) continue;
    const [one, other] = [board.rootOf[plan.root], board.rootOf[plan.partner]];
    if (isIntact(plan, changed)) plans.push(plan);
    else if (isSingle(board, one) && isSingle(board, other)) addPairing(board, pairOf(board, one, other), plans);
  }
}

export const plansOf = carried<readonly Plan[]>((board, earlier, changed) => {
  const plans = numberedPlans(board, earlier ?? [], changed);
  if (earlier) addLastingPairings(board, earlier, changed, plans);
  else for (const pair of pairsInReach(board)) addPairing(board, pair, plans);
  return plans;
});

export const NO_PLAN = -1;
export const MANY_PLANS = -2;

/** Fills `owners` with, for each node, the index of the only plan that reaches it, or `NO_PLAN` or `MANY_PLANS`. */
export function chartOwners(board: GraderBoard, plans: readonly Plan[], owners: Int32Array): Int32Array {
  owners.fill(NO_PLAN, 0, board.length);
  for (let index = 0; index < plans.length; index++) {
    for (const node of plans[index].room) owners[node] = owners[node] === NO_PLAN ? index : MANY_PLANS;
    board.spend(plans[index].room.length);
  }
  return owners;
}

const ownerByNode = cellArray();

export const ownersOf = perPosition((board) => chartOwners(board, plansOf(board), ownerByNode));

export function plansFor(plans: readonly Plan[], root: number): Plan[] {
  return plans.filter((plan) => plan.root === root || plan.partner === root);
}

/** The settled cells that shape a plan's room: its own land, the sea round it and the islands that crowd it. */
export function groundsOf(board: GraderBoard, { room }: Plan): number[] {
  const cells = room.flatMap((node) => (board.state[node] === OPEN ? [node] : cellsOfAll(board, [node])));
  const fringe = neighboursOf(board, cells).filter((cell) => board.state[cell] === OPEN);
  const crowding = neighboursOf(board, fringe).filter((cell) => board.state[cell] === LAND_CELL);
  return [...withWalls(board, cells), ...crowding].filter((cell) => board.state[cell] !== OPEN);
}

/** A plan as a claim speaks of it: its one group, or the two that it would join. */
export type Island = readonly Group[];

export function islandOf(board: GraderBoard, { root, partner }: Goal): Island {
  return (partner === 0 ? [root] : [root, partner]).map((group) => groupAt(board, group));
}

export function nameIsland([one, other]: Island, say: Wording): MessageArgs {
  const args = say.group("island", one);
  return other ? { ...args, island: say.cells(one.at, other.at), islandClue: "pair" } : args;
}
