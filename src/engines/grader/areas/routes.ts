import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { bothWays, type Goal, Spread } from "./spread.js";

const spread = new Spread();

function cheaperNeighbour(board: GraderBoard, node: number): number {
  const cost = spread.cost[node] - spread.weightOf(node);
  for (const cell of board.state[node] === OPEN ? [node] : board.cellsOf(node)) {
    for (const side of board.sides) {
      const beside = board.state[cell + side] === LAND_CELL ? board.rootOf[cell + side] : cell + side;
      if (beside !== node && spread.reached.has(beside) && spread.cost[beside] === cost) return beside;
    }
  }
  return 0;
}

/** The nodes of one cheapest route from the spread's start to `target`. */
function routeTo(board: GraderBoard, target: number): Set<number> {
  const route = new Set<number>();
  for (
    let node = target;
    node !== 0 && spread.cost[node] > 0 && !route.has(node);
    node = cheaperNeighbour(board, node)
  ) {
    route.add(node);
  }
  return route;
}

function findRoute(
  board: GraderBoard,
  goal: Goal,
  targets: readonly number[],
  avoided: number,
): Set<number> | undefined {
  spread.from(board, goal, goal.root, avoided);
  const target = targets.find((node) => spread.reached.has(node));
  return target === undefined ? undefined : routeTo(board, target);
}

/** The open cells that every route within the budget takes, from a goal's root to any one of `targets`. */
export function cellsOnEveryRouteFromRoot(board: GraderBoard, goal: Goal, targets: readonly number[]): number[] {
  const needed: number[] = [];
  let candidates = [...(findRoute(board, goal, targets, 0) ?? [])].filter((node) => board.state[node] === OPEN);
  for (let cell = candidates.pop(); cell !== undefined; cell = candidates.pop()) {
    const detour = findRoute(board, goal, targets, cell);
    // Only a cell of every route seen so far can be on all of them.
    if (detour) candidates = candidates.filter((candidate) => detour.has(candidate));
    else needed.push(cell);
  }
  return needed;
}

/** The open cells that an island must take to get to any one of `targets`. */
export function cellsOnEveryRoute(board: GraderBoard, goal: Goal, targets: readonly number[]): number[] {
  return bothWays(goal).flatMap((way) => cellsOnEveryRouteFromRoot(board, way, targets));
}
