import type { Cell, Size } from "../model/chart.js";
import { strideFor, wordsFor } from "./bitsets.js";

/**
 * The board in the padded layout of bitsets.ts. A cell is the index of its bit, and that is also the engine's variable
 * for "this cell is land". The padding is never land.
 */
export class Board {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly words: number;
  /** The cells, in reading order. */
  readonly cells: Int32Array;
  /** The same as a bitset. */
  readonly mask: Int32Array;
  /** What to add to a cell to go up, right, down and left. */
  readonly steps: Int32Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = strideFor(width);
    this.words = wordsFor(this.stride, height);
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.cells = new Int32Array(width * height);
    this.mask = new Int32Array(this.words);
    for (let index = 0; index < this.cells.length; index++) {
      const cell = this.cellAt({ row: Math.floor(index / width), col: index % width });
      this.cells[index] = cell;
      this.mask[cell >> 5] |= 1 << cell;
    }
  }

  cellAt({ row, col }: Cell): number {
    return (row + 1) * this.stride + col;
  }

  rowOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  colOf(cell: number): number {
    return cell % this.stride;
  }

  /** `cell` may be any cell of the board or of its padding. */
  has(cell: number): boolean {
    return ((this.mask[cell >> 5] >>> cell) & 1) === 1;
  }
}
