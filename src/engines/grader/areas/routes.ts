import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { cellArray } from "../scratch.js";
import { bothWays, type Goal, Spread, type Targets } from "./spread.js";

const spread = new Spread();
/** For each node, its place in the spread's list. */
const placeOf = cellArray();
/** For each place, that of the last node before it that is on all of its cheapest routes: its dominator. */
const gateOf = cellArray();
const NOWHERE = -1;

/** The last place that is on all the cheapest routes to both of two destinations. */
function commonGate(one: number, other: number): number {
  if (one === NOWHERE) return other;
  let [a, b] = [one, other];
  while (a !== b) {
    if (a > b) a = gateOf[a];
    else b = gateOf[b];
  }
  return a;
}

/** `gate`, brought forward to allow for a route by way of `before`, if that is a cheapest route to `place`. */
function allowFor(gate: number, before: number, spent: number, place: number): number {
  const from = placeOf[before];
  return spread.cost[before] === spent && from < place ? commonGate(gate, from) : gate;
}

function findGates({ state, sides, rootOf, exits, nextExit }: GraderBoard): void {
  const { nodes, count, cost } = spread;
  for (let place = 0; place < count; place++) placeOf[nodes[place]] = place;
  for (let place = 1; place < count; place++) {
    const node = nodes[place];
    const spent = cost[node] - spread.weightOf(node);
    let gate = NOWHERE;
    if (state[node] === OPEN) {
      for (let side = 0; side < 4; side++) {
        const beside = node + sides[side];
        gate = allowFor(gate, state[beside] === LAND_CELL ? rootOf[beside] : beside, spent, place);
      }
    } else {
      for (let exit = exits[node]; exit !== 0; exit = nextExit[exit]) gate = allowFor(gate, exit >> 2, spent, place);
    }
    gateOf[place] = gate;
  }
}

/** The open cells on all the cheapest routes to each target in reach, nearest first. No other can be on every route. */
function gatesTo(board: GraderBoard, targets: Targets): number[] {
  let gate = NOWHERE;
  for (const target of targets) if (spread.has(target)) gate = commonGate(gate, placeOf[target]);
  const cells: number[] = [];
  for (; gate > 0; gate = gateOf[gate]) if (board.state[spread.nodes[gate]] === OPEN) cells.push(spread.nodes[gate]);
  return cells.reverse();
}

function reachesAny(targets: Targets): boolean {
  for (const target of targets) if (spread.has(target)) return true;
  return false;
}

/** For each destination, the open cells that every route within the budget takes from a goal's root to one of its targets. */
export function cellsOnEveryRouteFromRoot(
  board: GraderBoard,
  goal: Goal,
  destinations: readonly Targets[],
): number[][] {
  spread.from(board, goal);
  findGates(board);
  const gates = destinations.map((targets) => gatesTo(board, targets));
  const needed = destinations.map((): number[] => []);
  // Destinations share most of their gates, so one spread round a gate answers for all of them.
  const tried: number[] = [];
  for (const cells of gates) {
    for (const cell of cells) {
      if (tried.includes(cell)) continue;
      tried.push(cell);
      spread.from(board, goal, cell);
      board.spend(destinations.length + tried.length);
      for (let index = 0; index < destinations.length; index++) {
        if (gates[index].length > 0 && !reachesAny(destinations[index])) needed[index].push(cell);
      }
    }
  }
  return needed;
}

/** For each destination, the open cells that an island must take to get to one of its targets. */
export function cellsOnEveryRoute(board: GraderBoard, goal: Goal, destinations: readonly Targets[]): number[][] {
  const [there, back] = bothWays(goal).map((way) => cellsOnEveryRouteFromRoot(board, way, destinations));
  return back ? there.map((cells, index) => cells.concat(back[index])) : there;
}
