import type { Cell, Size } from "./chart.js";
import { allCells } from "./grid.js";
import type { Random } from "./random.js";

/** Numbers the cells of a board that has a border one cell wide, so that steps need no edge tests. */
export class PaddedBoard implements Size {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  /** The number of places, the border included. */
  readonly length: number;
  /** The cells on the board, in reading order. */
  readonly cells: readonly number[];
  /** The steps up, right, down and left. */
  readonly sides: readonly number[];
  readonly rowOf: Int16Array;
  readonly colOf: Int16Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.stride = width + 2;
    this.length = this.stride * (height + 2);
    this.cells = allCells(this).map((cell) => this.indexOf(cell));
    this.sides = [-this.stride, 1, this.stride, -1];
    this.rowOf = new Int16Array(this.length);
    this.colOf = new Int16Array(this.length);
    for (let index = 0; index < this.length; index++) {
      this.rowOf[index] = Math.floor(index / this.stride) - 1;
      this.colOf[index] = (index % this.stride) - 1;
    }
  }

  indexOf({ row, col }: Cell): number {
    return (row + 1) * this.stride + col + 1;
  }

  cellAt(index: number): Cell {
    return { row: this.rowOf[index], col: this.colOf[index] };
  }

  /** A cell and those on the board that share an edge with it. */
  around(index: number): number[] {
    const cells = [index];
    if (this.rowOf[index] > 0) cells.push(index - this.stride);
    if (this.colOf[index] < this.width - 1) cells.push(index + 1);
    if (this.rowOf[index] < this.height - 1) cells.push(index + this.stride);
    if (this.colOf[index] > 0) cells.push(index - 1);
    return cells;
  }

  /** The cells on the board that are at most so many steps away. */
  within(index: number, steps: number): number[] {
    const cells: number[] = [];
    const [row, col] = [this.rowOf[index], this.colOf[index]];
    for (let y = Math.max(0, row - steps); y <= Math.min(this.height - 1, row + steps); y++) {
      const left = steps - Math.abs(y - row);
      for (let x = Math.max(0, col - left); x <= Math.min(this.width - 1, col + left); x++)
        cells.push((y + 1) * this.stride + x + 1);
    }
    return cells;
  }

  /** A random cell on the board at most `radius` rows and columns away. */
  near(index: number, radius: number, random: Random): number {
    const row = within(this.rowOf[index], radius, this.height, random);
    const col = within(this.colOf[index], radius, this.width, random);
    return (row + 1) * this.stride + col + 1;
  }
}

function within(middle: number, radius: number, limit: number, random: Random): number {
  const first = Math.max(0, middle - radius);
  return first + random.below(Math.min(limit - 1, middle + radius) - first + 1);
}
