import type { Board } from "./board.js";
import { IntList } from "./core/buffers.js";

const NO_SEA = -1;

/** Finds, in one depth-first pass (Tarjan's low links), the open cells that some sea must cross to reach an origin. */
export class CutFinder {
  /** Pairs: a cut, and a sea cell beyond it. */
  readonly cuts = new IntList();

  private readonly steps: Int32Array;
  /** When each cell was entered. The count runs on from search to search, so nothing needs clearing. */
  private readonly entered: Float64Array;
  private clock = 0;
  /* By depth: the cell, the next direction to try, the earliest entry that its subtree touches, and a sea cell in it. */
  private readonly path: Int32Array;
  private readonly directions: Int32Array;
  private readonly lows: Float64Array;
  private readonly seas: Int32Array;

  constructor(board: Board) {
    this.steps = board.steps;
    this.entered = new Float64Array(32 * board.words);
    this.path = new Int32Array(board.cells.length);
    this.directions = new Int32Array(board.cells.length);
    this.lows = new Float64Array(board.cells.length);
    this.seas = new Int32Array(board.cells.length);
  }

  /** Takes each cell that it reaches out of `water`. The origin must be sea. */
  search(origin: number, water: Int32Array, sea: Int32Array): void {
    const { steps, entered, path, directions, lows, seas } = this;
    this.cuts.length = 0;
    const start = this.clock;
    let clock = start;
    let depth = 0;
    let cell = origin;
    let direction = 0;
    let low = ++clock;
    let seaBelow = origin;
    entered[cell] = low;
    water[cell >> 5] &= ~(1 << cell);
    for (;;) {
      if (direction < 4) {
        const next = cell + steps[direction++];
        if ((water[next >> 5] >>> next) & 1) {
          path[depth] = cell;
          directions[depth] = direction;
          lows[depth] = low;
          seas[depth++] = seaBelow;
          cell = next;
          direction = 0;
          low = entered[cell] = ++clock;
          seaBelow = (sea[cell >> 5] >>> cell) & 1 ? cell : NO_SEA;
          water[cell >> 5] &= ~(1 << cell);
        } else if (entered[next] > start && entered[next] < low) low = entered[next];
        continue;
      }
      if (depth === 0) break;
      cell = path[--depth];
      if (seaBelow === NO_SEA) seaBelow = seas[depth];
      else if (low >= entered[cell] && ((sea[cell >> 5] >>> cell) & 1) === 0) {
        this.cuts.push(cell);
        this.cuts.push(seaBelow);
      }
      direction = directions[depth];
      if (lows[depth] < low) low = lows[depth];
    }
    this.clock = clock;
  }
}
