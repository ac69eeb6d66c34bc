import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import type { Sketch } from "./sketch.js";

/** The island last measured. The next measurement overwrites it. */
export interface SurveyedIsland {
  /** The first `size` entries count. */
  readonly cells: Int32Array;
  /** For each of them, a bit for each side that has land, in the order of the board's `sides`. */
  readonly links: Uint8Array;
  readonly size: number;
  /** How many of its cells are sites. */
  readonly sites: number;
}

export function cellsOf({ cells, size }: SurveyedIsland): number[] {
  const list: number[] = [];
  for (let index = 0; index < size; index++) list.push(cells[index]);
  return list;
}

/** Flood fills over sketches, without allocating. */
export class Survey implements SurveyedIsland {
  readonly cells: Int32Array;
  readonly links: Uint8Array;
  size = 0;
  sites = 0;
  private readonly board: PaddedBoard;
  private readonly seen: Int32Array;
  private pass = 0;

  constructor(board: PaddedBoard) {
    this.board = board;
    this.cells = new Int32Array(board.length);
    this.links = new Uint8Array(board.length);
    this.seen = new Int32Array(board.length);
  }

  /** Forgets which islands have been measured. */
  begin(): void {
    this.pass++;
  }

  /** Measures the island at a cell, unless there is none or it has been measured since `begin`. */
  measure(sketch: Sketch, start: number): boolean {
    if (sketch.terrain[start] !== LAND_CELL || this.seen[start] === this.pass) return false;
    this.flood(sketch, start);
    return true;
  }

  /** Whether the sea, which was one body before this cell was flipped, still is. */
  seaSurvives(sketch: Sketch, flipped: number): boolean {
    const { terrain } = sketch;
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
    this.flood(sketch, start);
    for (const side of sides) {
      if (terrain[flipped + side] === SEA_CELL && this.seen[flipped + side] !== this.pass) return false;
    }
    return true;
  }

  private flood({ terrain, sites }: Sketch, start: number): void {
    const { cells, links } = this;
    const { stride } = this.board;
    const kind = terrain[start];
    let siteCount = 0;
    this.size = 0;
    this.spread(terrain, kind, start);
    for (let head = 0; head < this.size; head++) {
      const cell = cells[head];
      siteCount += sites[cell];
      let link = 0;
      if (this.spread(terrain, kind, cell - stride)) link |= 1;
      if (this.spread(terrain, kind, cell + 1)) link |= 2;
      if (this.spread(terrain, kind, cell + stride)) link |= 4;
      if (this.spread(terrain, kind, cell - 1)) link |= 8;
      links[head] = link;
    }
    this.sites = siteCount;
  }

  /** Takes a cell into the flood if it is of the kind, and says whether it is. */
  private spread(terrain: Uint8Array, kind: number, cell: number): boolean {
    if (terrain[cell] !== kind) return false;
    if (this.seen[cell] !== this.pass) {
      this.seen[cell] = this.pass;
      this.cells[this.size++] = cell;
    }
    return true;
  }
}
