import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { GraderBoard } from "../board.js";
import { cellArray } from "../scratch.js";
import { claimOf, claimsOf } from "./claims.js";

/** An island in the making: a group with a number, perhaps a second group that it is to join, and its budget. */
export interface Goal {
  readonly root: number;
  /** 0 if there is none. */
  readonly partner: number;
  /** How many cells it takes beyond those of the two groups. */
  readonly need: number;
}

/** A destination: nodes, of which an island must get to any one. */
export type Targets = readonly number[];

/** A goal as seen from each of its groups. What holds for a pair must not depend on which is called the root. */
export function bothWays(goal: Goal): Goal[] {
  return goal.partner === 0 ? [goal] : [goal, { root: goal.partner, partner: goal.root, need: goal.need }];
}

/** The cost of a node that is out of reach. A few of these add up to a small integer still. */
const FAR = 2 ** 27;

// The offers that wait, as a list for each cost. No cost is more than three walks across every cell, and a node is
// offered at most twice: from outside, and by the first of its neighbours to be left.
const firstOffer = cellArray(3);
const nextOffer = cellArray(2);
const offered = cellArray(2);

/**
 * The fewest cells that an island must add to get to each node within its budget. A node is an open cell, or the root
 * of a group of land, which is taken whole. Costs are lower bounds, so a node that is not reached is out of reach.
 */
export class Spread {
  /** The nodes reached, cheapest first. */
  readonly nodes = cellArray();
  count = 0;
  readonly cost = cellArray().fill(FAR);
  private board!: GraderBoard;
  private claims!: Int32Array;
  private root = 0;
  private partner = 0;
  private need = 0;
  private avoided = 0;
  private offerCount = 0;
  private cheapest = 0;

  /** If there is a `guide`, this keeps to the nodes by which its start can be got to within the budget. */
  constructor(private readonly guide?: Spread) {}

  /** Spreads from the goal's root, as if `avoided` were sea. */
  from(board: GraderBoard, goal: Goal, avoided = 0): void {
    this.reset(board, goal);
    this.offer(goal.root, 0);
    this.avoided = avoided;
    this.flow();
  }

  /** Makes ready for some offers, and then a flow. */
  reset(board: GraderBoard, { root, partner, need }: Goal): void {
    for (let index = 0; index < this.count; index++) this.cost[this.nodes[index]] = FAR;
    this.board = board;
    this.claims = claimsOf(board);
    this.root = root;
    this.partner = partner;
    this.need = need;
    this.count = this.offerCount = this.avoided = 0;
    this.cheapest = FAR;
  }

  has(node: number): boolean {
    return this.cost[node] !== FAR;
  }

  weightOf(node: number): number {
    if (this.board.state[node] === OPEN) return 1;
    return node === this.root || node === this.partner ? 0 : this.board.size[node];
  }

  /** Offers a node to one who has spent so much before it. */
  offer(node: number, spent: number): void {
    if (spent < this.cheapest) this.cheapest = spent;
    this.queue(node, spent, this.weightOf(node));
  }

  flow(): void {
    const { state, sides, rootOf, exits, nextExit } = this.board;
    const { cost, nodes } = this;
    for (let spent = this.cheapest, taken = 0; taken < this.offerCount; spent++) {
      for (let offer = firstOffer[spent]; offer !== 0; offer = firstOffer[spent]) {
        firstOffer[spent] = nextOffer[offer];
        taken++;
        const node = offered[offer];
        if (cost[node] !== spent) continue;
        nodes[this.count++] = node;
        // Only the island's own groups cost nothing.
        if (spent === this.need && this.partner === 0 && this.has(this.root)) continue;
        if (state[node] !== OPEN) {
          for (let exit = exits[node]; exit !== 0; exit = nextExit[exit]) this.stepTo(exit >> 2, spent);
          continue;
        }
        for (let side = 0; side < 4; side++) {
          const beside = node + sides[side];
          if (state[beside] === OPEN) this.stepTo(beside, spent);
          else if (state[beside] === LAND_CELL) this.queue(rootOf[beside], spent, this.weightOf(rootOf[beside]));
        }
      }
    }
    this.board.spend(4 * this.count);
  }

  toArray(): number[] {
    const nodes = new Array<number>(this.count);
    for (let index = 0; index < this.count; index++) nodes[index] = this.nodes[index];
    return nodes;
  }

  private stepTo(cell: number, spent: number): void {
    if (this.cost[cell] <= spent + 1 || cell === this.avoided) return;
    const claim = this.claims[cell];
    if (claim === 0 || claim === this.root || claim === this.partner || claim === claimOf(this.root, this.partner))
      this.queue(cell, spent, 1);
  }

  private queue(node: number, spent: number, weight: number): void {
    const cost = spent + weight;
    if (cost >= this.cost[node] || cost > this.need) return;
    if (this.guide !== undefined && spent + this.guide.cost[node] > this.need) return;
    const offer = ++this.offerCount;
    this.cost[node] = cost;
    offered[offer] = node;
    nextOffer[offer] = firstOffer[cost];
    firstOffer[cost] = offer;
  }
}
