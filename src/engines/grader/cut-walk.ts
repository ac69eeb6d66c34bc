import { OPEN } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";
import { cellArray } from "./scratch.js";

const UNSEEN = 0;
/** Later than any visit, so that it lowers no low link. */
const BARRED = 2 ** 30;

/**
 * Finds how much each open cell cuts off from a group, by one depth-first walk with low links. The walk goes through
 * the open cells that it is given and the groups of the same state, each of which is one node.
 */
export class CutWalk {
  /** For each open cell that was met, the weight of all that can only be got to through it. */
  readonly behind = cellArray();
  private readonly order = cellArray().fill(BARRED);
  private readonly low = cellArray();
  private readonly weight = cellArray();
  /** The next side of an open cell, or the next exit of a group. */
  private readonly cursor = cellArray();
  private readonly path = cellArray();
  private readonly groups = cellArray();
  private groupCount = 0;

  /** A group weighs its size, and an open cell this much. */
  constructor(private readonly openWeight: number) {}

  /** Gives the weight of all that was met. For an open cell of `nodes` that was not, `behind` is negative. */
  walk(board: GraderBoard, start: number, nodes: ArrayLike<number>, count: number): number {
    const { order, behind, groups } = this;
    for (let index = 0; index < count; index++) {
      order[nodes[index]] = UNSEEN;
      behind[nodes[index]] = -1;
    }
    this.groupCount = 0;
    this.descendFrom(board, start);
    for (let index = 0; index < count; index++) order[nodes[index]] = BARRED;
    for (let index = 0; index < this.groupCount; index++) order[groups[index]] = BARRED;
    board.spend(count);
    return this.weight[start];
  }

  private descendFrom(board: GraderBoard, start: number): void {
    const { state, sides, rootOf, nextExit } = board;
    const { order, low, weight, cursor, path, behind } = this;
    const medium = state[start];
    let visits = 0;
    let depth = 0;
    let node = start;
    this.enter(board, start, ++visits);
    for (;;) {
      let lowest = low[node];
      let child = 0;
      let at = cursor[node];
      if (state[node] === OPEN) {
        while (child === 0 && at < 4) {
          const beside = node + sides[at++];
          const next = state[beside] === medium ? rootOf[beside] : beside;
          if (order[next] === UNSEEN || (order[next] === BARRED && state[beside] === medium)) child = next;
          else if (order[next] < lowest) lowest = order[next];
        }
      } else {
        for (; child === 0 && at !== 0; at = nextExit[at]) {
          if (order[at >> 2] === UNSEEN) child = at >> 2;
          else if (order[at >> 2] < lowest) lowest = order[at >> 2];
        }
      }
      if (child !== 0) {
        low[node] = lowest;
        cursor[node] = at;
        path[depth++] = node;
        node = child;
        this.enter(board, child, ++visits);
      } else if (depth > 0) {
        const parent = path[--depth];
        weight[parent] += weight[node];
        if (lowest >= order[parent]) behind[parent] += weight[node];
        else if (lowest < low[parent]) low[parent] = lowest;
        node = parent;
      } else return;
    }
  }

  private enter({ state, size, exits }: GraderBoard, node: number, visit: number): void {
    const isOpen = state[node] === OPEN;
    this.order[node] = this.low[node] = visit;
    this.behind[node] = 0;
    this.weight[node] = isOpen ? this.openWeight : size[node];
    this.cursor[node] = isOpen ? 0 : exits[node];
    if (!isOpen) this.groups[this.groupCount++] = node;
  }
}
