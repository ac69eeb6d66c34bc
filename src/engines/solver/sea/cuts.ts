import { hasBit, lowestBit } from "../core/bitsets.js";
import type { BitBoard } from "../core/board.js";
import { IntList } from "../core/buffers.js";

/** Cell 0 is padding. */
const NO_CELL = 0;
const NOT_ENTERED = 0;
/** Later than any entry, so that land never lowers a low link. */
const BLOCKED = 1 << 28;

/** Finds, in one depth-first pass (Tarjan's low links), the open cells that some sea must cross to reach an origin. */
export class CutFinder {
  readonly board: BitBoard;
  /** Two entries each: a cut, and a sea cell beyond it. */
  readonly cuts = new IntList();

  /* By cell: when it was entered, from which cell, the earliest entry that its subtree touches, and a sea cell in it. */
  private readonly entered: Int32Array;
  private readonly parents: Int32Array;
  private readonly lows: Int32Array;
  private readonly seas: Int32Array;

  constructor(board: BitBoard) {
    this.board = board;
    this.entered = new Int32Array(32 * board.words);
    this.parents = new Int32Array(32 * board.words);
    this.lows = new Int32Array(32 * board.words);
    this.seas = new Int32Array(32 * board.words);
  }

  /** Takes each cell that it reaches out of `maybeSea`. The origin must be sea. */
  search(origin: number, maybeSea: Int32Array, sea: Int32Array): void {
    const { entered, parents, lows, seas } = this;
    const { stride, words } = this.board;
    this.cuts.length = 0;
    entered.fill(BLOCKED);
    for (let word = 0; word < words; word++) {
      for (let rest = maybeSea[word]; rest !== 0; rest &= rest - 1) entered[32 * word + lowestBit(rest)] = NOT_ENTERED;
    }
    let clock = 0;
    let cell = origin;
    let next = origin;
    for (;;) {
      if (next !== NO_CELL) {
        parents[next] = cell;
        cell = next;
        entered[cell] = lows[cell] = ++clock;
        seas[cell] = hasBit(sea, cell) ? cell : NO_CELL;
        maybeSea[cell >> 5] &= ~(1 << cell);
      }
      const right = entered[cell + 1];
      const down = entered[cell + stride];
      const left = entered[cell - 1];
      const up = entered[cell - stride];
      if (right === NOT_ENTERED) next = cell + 1;
      else if (down === NOT_ENTERED) next = cell + stride;
      else if (left === NOT_ENTERED) next = cell - 1;
      else if (up === NOT_ENTERED) next = cell - stride;
      else if (cell === origin) return;
      else {
        const low = Math.min(lows[cell], right, down, left, up);
        const seaBelow = seas[cell];
        cell = parents[cell];
        next = NO_CELL;
        lows[cell] = Math.min(lows[cell], low);
        if (seaBelow === NO_CELL) continue;
        if (seas[cell] === NO_CELL) seas[cell] = seaBelow;
        // Nothing in the subtree touches a cell entered before its parent, so every way out is through the parent.
        if (low >= entered[cell] && seas[cell] !== cell) {
          this.cuts.push(cell);
          this.cuts.push(seaBelow);
        }
      }
    }
  }
}
