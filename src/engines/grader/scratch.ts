import { MAX_SIDE } from "../../model/chart.js";
import type { GraderBoard } from "./board.js";

/** Working memory with entries for every cell of the largest board. Modules make theirs once, and reuse it. */
export function cellArray(perCell = 1): Int32Array {
  return new Int32Array(perCell * (MAX_SIDE + 2) ** 2);
}

/** A set of cells that is emptied in constant time and lists its members in the order they came. */
export class CellSet {
  readonly cells = cellArray();
  count = 0;
  private readonly place = cellArray();

  clear(): void {
    this.count = 0;
  }

  has(cell: number): boolean {
    const place = this.place[cell];
    return place < this.count && this.cells[place] === cell;
  }

  /** Where a member is in `cells`. */
  placeOf(cell: number): number {
    return this.place[cell];
  }

  /** Says whether the cell is new. */
  add(cell: number): boolean {
    if (this.has(cell)) return false;
    this.place[cell] = this.count;
    this.cells[this.count++] = cell;
    return true;
  }

  addGroup(board: GraderBoard, root: number): void {
    for (let cell = root; this.add(cell); ) cell = board.next[cell];
  }

  toArray(): number[] {
    const cells: number[] = [];
    for (let index = 0; index < this.count; index++) cells.push(this.cells[index]);
    return cells;
  }
}

/** Caches an analysis for the latest position. Its result is good until it is asked about another. */
export function perPosition<T>(analyse: (board: GraderBoard) => T): (board: GraderBoard) => T {
  let version = 0;
  let result: T;
  return (board) => {
    if (board.version !== version) {
      // The analysis may be cut short, with the last result half overwritten.
      version = 0;
      result = analyse(board);
      version = board.version;
    }
    return result;
  };
}
