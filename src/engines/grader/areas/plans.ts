import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet, cellArray, perPosition } from "../scratch.js";
import { cellsOfAll, neighboursOf, withWalls } from "../surroundings.js";
import { isNumbered, needOf } from "./groups.js";
import { type Goal, rivalAt, Spread } from "./spread.js";

/** An unfinished island that may be in the solution. A group that lacks a number has a plan for each partner. */
export interface Plan extends Goal {
  /** The nodes that it can reach, its own groups among them. Empty if it cannot get to its partner. */
  readonly room: readonly number[];
}

const fromRoot = new Spread();
const fromVia = new Spread();
const fromLink = new Spread();

/** The nodes in reach of an island that must also get to `via`: those on a branch off a link between the two. */
export function roomVia(board: GraderBoard, goal: Goal, via: number): number[] {
  fromRoot.from(board, goal, goal.root);
  if (!fromRoot.reached.has(via)) return [];
  fromVia.from(board, goal, via);
  fromLink.reset(board, goal);
  for (let index = 0; index < fromRoot.reached.count; index++) {
    const fork = fromRoot.reached.cells[index];
    if (!fromVia.reached.has(fork)) continue;
    fromLink.offer(fork, fromRoot.cost[fork] + fromVia.cost[fork] - fromLink.weightOf(fork));
  }
  fromLink.flow();
  return fromLink.reached.toArray();
}

function planOf(board: GraderBoard, root: number, partner: number, need: number): Plan {
  const goal = { root, partner, need };
  if (partner !== 0) return { root, partner, need, room: roomVia(board, goal, partner) };
  fromRoot.from(board, goal, root);
  return { root, partner, need, room: fromRoot.reached.toArray() };
}

/** Whether a plan's room has as many cells as it needs. */
export function hasRoom(board: GraderBoard, { root, partner, need, room }: Plan): boolean {
  let cells = 0;
  for (const node of room) {
    if (node !== root && node !== partner) cells += board.state[node] === OPEN ? 1 : board.size[node];
  }
  return cells >= need;
}

const met = new CellSet();

/** The groups that `root` can get to for no more than the two would need. Each pair is met from its lower root only. */
function partnersInReach(board: GraderBoard, root: number, mostSpare: number): number[] {
  const { state, sides, next, clueSum, size } = board;
  const spare = clueSum[root] - size[root];
  fromRoot.from(board, { root, partner: 0, need: Math.max(spare + mostSpare - 1, 0) }, root);
  met.clear();
  for (let index = 0; index < fromRoot.reached.count; index++) {
    const node = fromRoot.reached.cells[index];
    let cell = node;
    do {
      for (let side = 0; side < 4; side++) {
        const rival = state[cell + sides[side]] === OPEN ? rivalAt(board, cell + sides[side], root) : 0;
        if (rival <= root || isNumbered(board, rival)) continue;
        if (fromRoot.cost[node] < spare + clueSum[rival] - size[rival]) met.add(rival);
      }
      cell = state[node] === OPEN ? node : next[cell];
    } while (cell !== node);
  }
  return met.toArray();
}

function addPairings(board: GraderBoard, singles: readonly number[], plans: Plan[]): void {
  const spareOf = (root: number): number => board.clueSum[root] - board.size[root];
  const mostSpare = singles.reduce((most, root) => Math.max(most, spareOf(root)), 0);
  for (const root of singles) {
    for (const partner of partnersInReach(board, root, mostSpare)) {
      const plan = planOf(board, root, partner, spareOf(root) + spareOf(partner));
      if (hasRoom(board, plan)) plans.push(plan);
    }
  }
}

export const plansOf = perPosition((board): readonly Plan[] => {
  const plans: Plan[] = [];
  const singles: number[] = [];
  for (let index = 0; index < board.rootCount; index++) {
    const root = board.roots[index];
    if (board.clueCount[root] === 0) continue;
    if (board.clueCount[root] < board.reasoning.numbersPerIsland) singles.push(root);
    else if (needOf(board, root) > 0) plans.push(planOf(board, root, 0, needOf(board, root)));
  }
  if (singles.length > 0) addPairings(board, singles, plans);
  return plans;
});

export const NO_PLAN = -1;
export const MANY_PLANS = -2;

/** Fills `owners` with, for each node, the index of the only plan that reaches it, or `NO_PLAN` or `MANY_PLANS`. */
export function chartOwners(board: GraderBoard, plans: readonly Plan[], owners: Int32Array): Int32Array {
  owners.fill(NO_PLAN, 0, board.length);
  for (let index = 0; index < plans.length; index++) {
    for (const node of plans[index].room) owners[node] = owners[node] === NO_PLAN ? index : MANY_PLANS;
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
