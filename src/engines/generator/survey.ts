import { LAND_CELL, SEA_CELL } from "../../model/cell-state.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import type { Sketch } from "./sketch.js";

/** The island last measured. The next measurement overwrites it. */
export interface SurveyedIsland {
  /** The first `size` entries count. */
  readonly cells: Int32Array;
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
  size = 0;
  sites = 0;
  private readonly board: PaddedBoard;
  private readonly seen: Int32Array;
  private pass = 0;

  constructor(board: PaddedBoard) {
    this.board = board;
    this.cells = new Int32Array(board.length);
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
    const { cells, seen, pass } = this;
    const { sides } = this.board;
    const kind = terrain[start];
    let size = 0;
    let siteCount = 0;
    cells[size++] = start;
    seen[start] = pass;
    for (let head = 0; head < size; head++) {
      siteCount += sites[cells[head]];
      for (let side = 0; side < 4; side++) {
        const next = cells[head] + sides[side];
        if (terrain[next] !== kind || seen[next] === pass) continue;
        seen[next] = pass;
        cells[size++] = next;
      }
    }
    this.size = size;
    this.sites = siteCount;
  }
}
