import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { CellSet, cellArray, perPosition } from "../scratch.js";

/** An island in the making: a group with a number, perhaps a second group that it is to join, and its budget. */
export interface Goal {
  readonly root: number;
  /** 0 if there is none. */
  readonly partner: number;
  /** How many cells it takes beyond those of the two groups. */
  readonly need: number;
}

/** A goal as seen from each of its groups. What holds for a pair must not depend on which is called the root. */
export function bothWays(goal: Goal): Goal[] {
  return goal.partner === 0 ? [goal] : [goal, { root: goal.partner, partner: goal.root, need: goal.need }];
}

const CROWDED = -1;
const firstClaim = cellArray();
const secondClaim = cellArray();

/** Notes, for each open cell, the groups with a number beside it: an island that takes the cell takes them too. */
const noteClaims = perPosition(({ open, openCount, sides, rootOf, clueCount }) => {
  for (let index = 0; index < openCount; index++) {
    const cell = open[index];
    let first = 0;
    let second = 0;
    for (let side = 0; side < 4; side++) {
      const root = rootOf[cell + sides[side]];
      if (clueCount[root] === 0 || root === first || root === second) continue;
      if (first === 0) first = root;
      else second = second === 0 ? root : CROWDED;
    }
    firstClaim[cell] = first;
    secondClaim[cell] = second;
  }
});

/** The one numbered group other than `root` beside an open cell: 0 if there is none, negative if there are several. */
export function rivalAt(board: GraderBoard, cell: number, root: number): number {
  noteClaims(board);
  const first = firstClaim[cell];
  const second = secondClaim[cell];
  if (first === root) return second;
  return second === 0 || second === root ? first : CROWDED;
}

const QUEUE_MASK = 2 ** 14 - 1;
const queue = new Int32Array(QUEUE_MASK + 1);
const queued = cellArray();

/**
 * The fewest cells that an island must add to get to each node within its budget. A node is an open cell, or the root
 * of a group of land, which is taken whole. Costs are lower bounds, so a node that is not reached is out of reach.
 */
export class Spread {
  readonly reached = new CellSet();
  readonly cost = cellArray();
  private board!: GraderBoard;
  private root = 0;
  private partner = 0;
  private need = 0;
  private avoided = 0;
  private head = 0;
  private tail = 0;

  /** Spreads from one node, as if `avoided` were sea. */
  from(board: GraderBoard, goal: Goal, start: number, avoided = 0): void {
    this.reset(board, goal, avoided);
    this.offer(start, this.weightOf(start));
    this.flow();
  }

  reset(board: GraderBoard, { root, partner, need }: Goal, avoided = 0): void {
    noteClaims(board);
    this.board = board;
    this.root = root;
    this.partner = partner;
    this.need = need;
    this.avoided = avoided;
    this.head = this.tail = 0;
    this.reached.clear();
  }

  weightOf(node: number): number {
    if (this.board.state[node] === OPEN) return 1;
    return node === this.root || node === this.partner ? 0 : this.board.size[node];
  }

  offer(node: number, cost: number): void {
    if (cost > this.need || (!this.reached.add(node) && this.cost[node] <= cost)) return;
    this.cost[node] = cost;
    if (queued[node]) return;
    queued[node] = 1;
    queue[this.tail++ & QUEUE_MASK] = node;
  }

  flow(): void {
    const { state, next } = this.board;
    while (this.head < this.tail) {
      const node = queue[this.head++ & QUEUE_MASK];
      queued[node] = 0;
      this.leave(node, this.cost[node]);
      if (state[node] === OPEN) continue;
      for (let cell = next[node]; cell !== node; cell = next[cell]) this.leave(cell, this.cost[node]);
    }
  }

  private leave(cell: number, cost: number): void {
    const { state, sides, rootOf } = this.board;
    for (let side = 0; side < 4; side++) {
      const beside = cell + sides[side];
      if (state[beside] === OPEN) {
        if (cost < this.need && this.mayTake(beside)) this.offer(beside, cost + 1);
      } else if (state[beside] === LAND_CELL && state[cell] === OPEN) {
        this.offer(rootOf[beside], cost + this.weightOf(rootOf[beside]));
      }
    }
  }

  private mayTake(cell: number): boolean {
    return cell !== this.avoided && this.isOurs(firstClaim[cell]) && this.isOurs(secondClaim[cell]);
  }

  private isOurs(claim: number): boolean {
    return claim === 0 || claim === this.root || claim === this.partner;
  }
}
