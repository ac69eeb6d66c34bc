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

  /** Whether the sea, which was one body before this cell was flipped, still is. It spoils the last measurement. */
  seaSurvives(flipped: number): boolean {
    const { terrain } = this;
    const { sides } = this.board;
    let shores = 0;
    let joinedRoundCorner = 0;
    let start = flipped;
    for (let side = 0; side < 4; side++) {
      const shore = flipped + sides[side];
      if (terrain[shore] !== SEA_CELL) continue;
      const turn = sides[(side + 1) & 3];
      if (terrain[shore + turn] === SEA_CELL && terrain[flipped + turn] === SEA_CELL) joinedRoundCorner++;
      shores++;
      start = shore;
    }
    if (shores === 0) return false;
    if (terrain[flipped] === SEA_CELL || shores - joinedRoundCorner <= 1) return true;
    this.begin();
    this.flood(start);
    return sides.every((side) => terrain[flipped + side] !== SEA_CELL || this.seen[flipped + side] === this.pass);
  }

  private flood(start: number): void {
    const { terrain, cells, links, seen, pass, sites } = this;
    const { sides } = this.board;
    const kind = terrain[start];
    let size = 1;
    let siteCount = 0;
    cells[0] = start;
    seen[start] = pass;
    for (let head = 0; head < size; head++) {
      const cell = cells[head];
      let link = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (terrain[next] !== kind) continue;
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
