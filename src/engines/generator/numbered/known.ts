import { OFF_BOARD, OPEN } from "../../../model/cell-state.js";
import type { PaddedBoard } from "../../../model/padded-board.js";

/**
 * The cells of an ending that have been worked out so far, in edge-connected groups of land or of sea. A group's
 * figures are kept at one of its cells, its root. An exit is an edge from a group to an open cell.
 */
export class Known {
  readonly state: Uint8Array;
  readonly rootOf: Int32Array;
  /** Links each group's cells in a ring, in which the latest comes after the root. */
  readonly next: Int32Array;
  readonly size: Int32Array;
  readonly numbers: Int32Array;
  readonly numberSum: Int32Array;
  // The count, sum and sum of squares of the cells behind a group's exits. They identify one or two such cells, and by
  // then any overflow has been taken back.
  readonly exits: Int32Array;
  readonly exitSum: Int32Array;
  readonly exitSquares: Int32Array;
  missing = 0;
  private readonly blank: Uint8Array;

  constructor(private readonly board: PaddedBoard) {
    const { length } = board;
    this.state = new Uint8Array(length);
    this.rootOf = new Int32Array(length);
    this.next = new Int32Array(length);
    this.size = new Int32Array(length);
    this.numbers = new Int32Array(length);
    this.numberSum = new Int32Array(length);
    this.exits = new Int32Array(length);
    this.exitSum = new Int32Array(length);
    this.exitSquares = new Int32Array(length);
    this.blank = new Uint8Array(length).fill(OFF_BOARD);
    for (const cell of board.cells) this.blank[cell] = OPEN;
  }

  clear(): void {
    this.state.set(this.blank);
    this.missing = this.board.cells.length;
  }

  /** Settles an open cell. `value` is its number, or 0. */
  add(cell: number, kind: number, value: number): void {
    const { state, rootOf, exits, exitSum, exitSquares } = this;
    const { sides } = this.board;
    let root = 0;
    let count = 0;
    let sum = 0;
    let squares = 0;
    for (let side = 0; side < 4; side++) {
      const beside = cell + sides[side];
      if (state[beside] === OPEN) {
        count++;
        sum += beside;
        squares += Math.imul(beside, beside);
      } else if (state[beside] !== OFF_BOARD) {
        const other = rootOf[beside];
        exits[other]--;
        exitSum[other] -= cell;
        exitSquares[other] -= Math.imul(cell, cell);
        if (state[beside] === kind && other !== root) root = root === 0 ? other : this.merge(root, other);
      }
    }
    if (root === 0) root = this.found(cell);
    state[cell] = kind;
    rootOf[cell] = root;
    this.next[cell] = this.next[root];
    this.next[root] = cell;
    this.size[root]++;
    exits[root] += count;
    exitSum[root] += sum;
    exitSquares[root] += squares;
    if (value > 0) {
      this.numbers[root]++;
      this.numberSum[root] += value;
    }
    this.missing--;
  }

  /** Starts an empty group. */
  private found(root: number): number {
    this.next[root] = root;
    this.size[root] = this.numbers[root] = this.numberSum[root] = 0;
    this.exits[root] = this.exitSum[root] = this.exitSquares[root] = 0;
    return root;
  }

  /** Gives the root of the whole. */
  private merge(one: number, other: number): number {
    const { rootOf, next, size } = this;
    const root = size[one] >= size[other] ? one : other;
    const absorbed = one + other - root;
    for (let cell = absorbed; rootOf[cell] !== root; cell = next[cell]) rootOf[cell] = root;
    const afterRoot = next[root];
    next[root] = next[absorbed];
    next[absorbed] = afterRoot;
    size[root] += size[absorbed];
    this.numbers[root] += this.numbers[absorbed];
    this.numberSum[root] += this.numberSum[absorbed];
    this.exits[root] += this.exits[absorbed];
    this.exitSum[root] += this.exitSum[absorbed];
    this.exitSquares[root] += this.exitSquares[absorbed];
    return root;
  }
}
