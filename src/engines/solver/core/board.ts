import type { Cell, Size } from "../../../model/chart.js";
import { hasBit, strideFor, wordsFor } from "./bitsets.js";

/**
 * The board in the padded layout of bitsets.ts. A cell is the index of its bit, and that is also the engine's variable
 * for "this cell is land". The padding is never land.
 */
export class BitBoard {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly words: number;
  /** The cells, in reading order. */
  readonly cells: Int32Array;
  /** The same as a bitset. */
  readonly mask: Int32Array;
  /** By cell: its row and its column. */
  readonly rows: Int32Array;
  readonly cols: Int32Array;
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
    this.rows = new Int32Array(32 * this.words);
    this.cols = new Int32Array(32 * this.words);
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const cell = this.cellAt({ row, col });
        this.cells[row * width + col] = cell;
        this.mask[cell >> 5] |= 1 << cell;
        this.rows[cell] = row;
        this.cols[cell] = col;
      }
    }
  }

  cellAt({ row, col }: Cell): number {
    return (row + 1) * this.stride + col;
  }

  /** `cell` may be any cell of the board or of its padding. */
  has(cell: number): boolean {
    return hasBit(this.mask, cell);
  }
}
