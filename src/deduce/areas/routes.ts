import { type Board, DRY, OPEN } from "../board.js";
import { bothWays, type Goal, Spread } from "./spread.js";

const spread = new Spread();

function cheaperNeighbour(board: Board, node: number): number {
  const cost = spread.cost[node] - spread.weightOf(node);
  for (const cell of board.state[node] === OPEN ? [node] : board.cellsOf(node)) {
    for (const side of board.sides) {
      const beside = board.state[cell + side] === DRY ? board.rootOf[cell + side] : cell + side;
      if (beside !== node && spread.reached.has(beside) && spread.cost[beside] === cost) return beside;
    }
  }
  return 0;
}

/** The open cells of one cheapest route from the spread's start to `target`. */
function routeTo(board: Board, target: number): Set<number> {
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

/** The open cells that every route within the budget takes, from a goal's root to any one of `targets`. */
export function cellsOnEveryRouteFromRoot(board: Board, goal: Goal, targets: readonly number[]): number[] {
  const isReached = (target: number): boolean => spread.reached.has(target);
  spread.from(board, goal, goal.root);
  const target = targets.find(isReached);
  if (target === undefined) return [];
  // Only a cell of the route at hand can be on all of them.
  return [...routeTo(board, target)].filter((node) => {
    if (board.state[node] !== OPEN) return false;
    spread.from(board, goal, goal.root, node);
    return !targets.some(isReached);
  });
}

/** The open cells that an island must take to get to any one of `targets`. */
export function cellsOnEveryRoute(board: Board, goal: Goal, targets: readonly number[]): number[] {
  return bothWays(goal).flatMap((way) => cellsOnEveryRouteFromRoot(board, way, targets));
}
