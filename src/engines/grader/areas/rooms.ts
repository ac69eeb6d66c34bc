import { OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CutWalk } from "../cut-walk.js";
import { claimsOf } from "./claims.js";
import { needOf } from "./joins.js";
import { type Goal, Spread, type Targets } from "./spread.js";

/** The nodes that an unfinished island can reach, its own groups among them. */
export type Room = readonly number[];

const fromRoot = new Spread();
const fromVia = new Spread(fromRoot);
const fromLink = new Spread();

/** What is in reach of an island that must also get to one of `via`: all on a branch off a link between the two. */
function branchOut(board: GraderBoard, goal: Goal, via: Targets): Spread {
  fromVia.reset(board, goal);
  for (const target of via) fromVia.offer(target, 0);
  fromVia.flow();
  fromLink.reset(board, goal);
  for (let index = 0; index < fromVia.count; index++) {
    const fork = fromVia.nodes[index];
    fromLink.offer(fork, fromRoot.cost[fork] + fromVia.cost[fork] - 2 * fromLink.weightOf(fork));
  }
  fromLink.flow();
  return fromLink;
}

/** Empty if the goal's root cannot get to its partner. */
export function roomOf(board: GraderBoard, goal: Goal): Room {
  fromRoot.from(board, goal);
  return (goal.partner === 0 ? fromRoot : branchOut(board, goal, [goal.partner])).toArray();
}

/** The part of a room that is still in reach of the goal's root, whichever of some destinations it has to get to. */
export function roomLeftBy(board: GraderBoard, goal: Goal, room: Room, destinations: readonly Targets[]): Room {
  fromRoot.from(board, goal);
  const farthest = room.reduce((most, node) => Math.max(most, fromRoot.cost[node]), 0);
  let left = room;
  for (const targets of destinations) {
    // With enough to spare, a destination rules nothing out.
    if (targets.some((target) => fromRoot.cost[target] + farthest <= goal.need)) continue;
    const inReach = branchOut(board, goal, targets);
    left = left.filter((node) => inReach.has(node));
  }
  return left;
}

/** Whether a room has as many cells as its goal needs. */
export function isRoomEnough({ state, size }: GraderBoard, { root, partner, need }: Goal, room: Room): boolean {
  let cells = 0;
  for (let index = 0; index < room.length && cells < need; index++) {
    const node = room[index];
    if (node !== root && node !== partner) cells += state[node] === OPEN ? 1 : size[node];
  }
  return cells >= need;
}

const land = new CutWalk(1);

function freeExitsOf(board: GraderBoard, root: number): number {
  const claims = claimsOf(board);
  let count = 0;
  for (let exit = board.exits[root]; exit !== 0; exit = board.nextExit[exit]) if (claims[exit >> 2] === root) count++;
  return count;
}

/**
 * The open cells without which a numbered group could not get to its area. None if it cannot anyway. The walk may keep
 * to the room and the land beside it, since an island is full before it gets any further.
 */
export function narrowsOf(board: GraderBoard, root: number, room: Room): number[] {
  if (freeExitsOf(board, root) > needOf(board, root)) return [];
  const spare = land.walk(board, root, room, room.length) - board.clueSum[root];
  return spare < 0 ? [] : room.filter((node) => board.state[node] === OPEN && land.behind[node] >= spare);
}
