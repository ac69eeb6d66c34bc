import { OFF_BOARD } from "../../../model/cell-state.js";
import type { PaddedBoard } from "../../../model/padded-board.js";

/**
 * The cells of an ending that have been worked out so far, in edge-connected groups of land or of sea. A group's
 * figures are kept at one of its cells, its root. An exit is an edge from a group to an unknown cell.
 */
export class Known {
  /** 1 for a known cell and for the border. */
  readonly has: Uint8Array;
  /** Links each group's cells in a ring. */
  readonly next: Int32Array;
  readonly size: Int32Array;
  readonly numbers: Int32Array;
  readonly numberSum: Int32Array;
  // The count, sum and sum of squares of the cells behind a group's exits. They identify one or two such cells.
  readonly exits: Int32Array;
  readonly exitSum: Int32Array;
  readonly exitSquares: Float64Array;
  missing = 0;
  private readonly parent: Int32Array;
  private readonly borders: Uint8Array;

  constructor(private readonly board: PaddedBoard) {
    const { length } = board;
    this.has = new Uint8Array(length);
    this.next = new Int32Array(length);
    this.size = new Int32Array(length);
    this.numbers = new Int32Array(length);
    this.numberSum = new Int32Array(length);
    this.exits = new Int32Array(length);
    this.exitSum = new Int32Array(length);
    this.exitSquares = new Float64Array(length);
    this.parent = new Int32Array(length);
    this.borders = new Uint8Array(length).fill(1);
    for (const cell of board.cells) this.borders[cell] = 0;
  }

  clear(): void {
    this.has.set(this.borders);
    this.missing = this.board.cells.length;
  }

  rootOf(cell: number): number {
    const { parent } = this;
    let root = cell;
    while (parent[root] !== root) {
      parent[root] = parent[parent[root]];
      root = parent[root];
    }
    return root;
  }

  /** Adds an unknown cell, which becomes the root of its group. `value` is its number, or 0. */
  add(terrain: Uint8Array, cell: number, value: number): void {
    const { has, exits, exitSum, exitSquares } = this;
    const { sides } = this.board;
    has[cell] = 1;
    this.missing--;
    this.parent[cell] = this.next[cell] = cell;
    this.size[cell] = 1;
    this.numbers[cell] = value > 0 ? 1 : 0;
    this.numberSum[cell] = value;
    exits[cell] = exitSum[cell] = exitSquares[cell] = 0;
    for (let side = 0; side < 4; side++) {
      const beside = cell + sides[side];
      if (!has[beside]) {
        exits[cell]++;
        exitSum[cell] += beside;
        exitSquares[cell] += beside * beside;
      } else if (terrain[beside] !== OFF_BOARD) {
        const root = this.rootOf(beside);
        exits[root]--;
        exitSum[root] -= cell;
        exitSquares[root] -= cell * cell;
        if (root !== cell && terrain[beside] === terrain[cell]) this.absorb(cell, root);
      }
    }
  }

  private absorb(root: number, other: number): void {
    const { next } = this;
    const afterRoot = next[root];
    next[root] = next[other];
    next[other] = afterRoot;
    this.parent[other] = root;
    this.size[root] += this.size[other];
    this.numbers[root] += this.numbers[other];
    this.numberSum[root] += this.numberSum[other];
    this.exits[root] += this.exits[other];
    this.exitSum[root] += this.exitSum[other];
    this.exitSquares[root] += this.exitSquares[other];
  }
}
