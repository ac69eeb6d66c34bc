import { LAND_CELL, OFF_BOARD, opposite, SEA_CELL } from "../../model/cell-state.js";
import { type Clue, type Ending, LAND } from "../../model/chart.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import type { Request } from "./request.js";

export function terrainOf({ cells, length, rowOf, colOf }: PaddedBoard, ending?: Ending): number[] {
  const terrain = Array.from({ length }, () => OFF_BOARD);
  for (const cell of cells) terrain[cell] = ending?.[rowOf[cell]][colOf[cell]] === LAND ? LAND_CELL : SEA_CELL;
  return terrain;
}

/** An ending with clues on it, in the making. Its sea is always one body; all else may be amiss for a while. */
export class Sketch {
  readonly board: PaddedBoard;
  terrain: number[] = [];
  clues: (Clue | undefined)[] = [];
  /** 1 where a clue must stand. All 0 unless the request is sited. */
  readonly sites: Uint8Array;

  // The island last measured.
  /** The first `size` entries are its cells. */
  readonly cells: Int32Array;
  /** For each of them, a bit for each side that has land, in the order of the board's `sides`. */
  readonly links: Uint8Array;
  size = 0;
  siteCount = 0;

  private readonly seen: Int32Array;
  private pass = 0;

  constructor(readonly request: Request) {
    const { length } = request.board;
    this.board = request.board;
    this.sites = new Uint8Array(length);
    this.cells = new Int32Array(length);
    this.links = new Uint8Array(length);
    this.seen = new Int32Array(length);
  }

  /** A copy of the cells of the island last measured. */
  get island(): number[] {
    const cells: number[] = [];
    for (let index = 0; index < this.size; index++) cells.push(this.cells[index]);
    return cells;
  }

  /** Turns land to sea or sea to land. */
  flip(cell: number): void {
    this.terrain[cell] = opposite(this.terrain[cell]);
  }

  /** Whether the 2x2 square with this top left cell is all sea. */
  isPool(corner: number): boolean {
    const { terrain } = this;
    const below = corner + this.board.stride;
    return (terrain[corner] | terrain[corner + 1] | terrain[below] | terrain[below + 1]) === SEA_CELL;
  }

  /** How many pools a cell is part of. */
  poolsAt(cell: number): number {
    if (this.terrain[cell] !== SEA_CELL) return 0;
    const above = cell - this.board.stride;
    return +this.isPool(above - 1) + +this.isPool(above) + +this.isPool(cell - 1) + +this.isPool(cell);
  }

  /** Forgets which islands have been measured. */
  begin(): void {
    this.pass++;
  }

  /** Measures the island at a cell, unless there is none or it has been measured since `begin`. */
  measure(start: number): boolean {
    if (this.terrain[start] !== LAND_CELL || this.seen[start] === this.pass) return false;
    this.flood(start);
    return true;
  }

  /** Whether the sea, which was one body before this cell was flipped, still is. */
  seaSurvives(flipped: number): boolean {
    const { terrain } = this;
    const { sides } = this.board;
    let facing = 0;
    while (facing < 4 && terrain[flipped + sides[facing]] !== SEA_CELL) facing++;
    if (facing === 4) return false;
    if (terrain[flipped] === SEA_CELL || this.isSeaJoinedRound(flipped)) return true;
    // To walk along a shore leads back to the cell by every side that is still joined to the first, and by no other.
    let unmet = 0;
    for (let side = 0; side < 4; side++) if (terrain[flipped + sides[side]] === SEA_CELL) unmet |= 1 << side;
    const [start, first] = [flipped + sides[facing], facing ^ 2];
    let [cell, side] = [start, first];
    do {
      if (terrain[cell + sides[side]] === SEA_CELL) {
        cell += sides[side];
        side = (side + 3) & 3;
      } else {
        if (cell + sides[side] === flipped) unmet &= ~(1 << (side ^ 2));
        side = (side + 1) & 3;
      }
    } while (unmet !== 0 && (cell !== start || side !== first));
    return unmet === 0;
  }

  /** Whether the sea on the sides of a cell is all joined by way of its corners. */
  private isSeaJoinedRound(cell: number): boolean {
    const { terrain } = this;
    const { sides } = this.board;
    let runs = 0;
    for (let side = 0; side < 4; side++) {
      if (terrain[cell + sides[side]] !== SEA_CELL) continue;
      const turn = sides[(side + 1) & 3];
      if (terrain[cell + sides[side] + turn] !== SEA_CELL || terrain[cell + turn] !== SEA_CELL) runs++;
    }
    return runs <= 1;
  }

  private flood(start: number): void {
    const { terrain, cells, links, seen, pass, sites } = this;
    const { sides } = this.board;
    let size = 1;
    let siteCount = 0;
    cells[0] = start;
    seen[start] = pass;
    for (let head = 0; head < size; head++) {
      const cell = cells[head];
      let link = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (terrain[next] !== LAND_CELL) continue;
        link |= 1 << side;
        if (seen[next] !== pass) cells[size++] = next;
        seen[next] = pass;
      }
      links[head] = link;
      siteCount += sites[cell];
    }
    this.size = size;
    this.siteCount = siteCount;
  }
}
