import { LAND_CELL, OPEN } from "../../../model/cell-state.js";
import type { PaddedBoard } from "../../../model/padded-board.js";
import type { Known } from "./known.js";

/** The cells that the unfinished islands of a rehearsal can get to. */
export class Range {
  private readonly isReached: Uint8Array;
  /** The cells reached, in the order in which the flood goes on from them. */
  private readonly front: Int32Array;
  private frontCount = 0;
  /** The cells beside islands, as a list for each number of cells that an island needs. 0 ends a list. */
  private readonly firstExit: Int32Array;
  private readonly nextExit: Int32Array;
  private mostNeeded = 0;

  constructor(
    private readonly board: PaddedBoard,
    private readonly known: Known,
  ) {
    this.isReached = new Uint8Array(board.length);
    this.front = new Int32Array(board.length);
    this.firstExit = new Int32Array(board.length);
    this.nextExit = new Int32Array(board.length);
  }

  has(cell: number): boolean {
    return this.isReached[cell] === 1;
  }

  clear(): void {
    this.isReached.fill(0);
    this.frontCount = this.mostNeeded = 0;
  }

  /** Takes in an island and the cells beside it, which can belong to no other. */
  startFrom(root: number, need: number): void {
    const { isReached, firstExit, nextExit } = this;
    const { state, next } = this.known;
    const { sides } = this.board;
    this.mostNeeded = Math.max(this.mostNeeded, need);
    let cell = root;
    do {
      isReached[cell] = 1;
      for (let side = 0; side < 4; side++) {
        const exit = cell + sides[side];
        if (state[exit] !== OPEN || isReached[exit] === 1) continue;
        isReached[exit] = 1;
        nextExit[exit] = firstExit[need];
        firstExit[need] = exit;
      }
      cell = next[cell];
    } while (cell !== root);
  }

  /** The islands that need most set out first, so a cell is first reached by one that has most left to place. */
  spread(): void {
    const { front, firstExit, nextExit } = this;
    const { stride } = this.board;
    for (let left = this.mostNeeded, head = 0; left > 1; left--) {
      for (let exit = firstExit[left]; exit !== 0; exit = nextExit[exit]) front[this.frontCount++] = exit;
      for (const end = this.frontCount; head < end; head++) {
        this.stepTo(front[head] - stride);
        this.stepTo(front[head] + 1);
        this.stepTo(front[head] + stride);
        this.stepTo(front[head] - 1);
      }
    }
    for (let need = 1; need <= this.mostNeeded; need++) firstExit[need] = 0;
  }

  private stepTo(cell: number): void {
    const state = this.known.state[cell];
    if ((state !== OPEN && state !== LAND_CELL) || this.isReached[cell] === 1) return;
    this.isReached[cell] = 1;
    this.front[this.frontCount++] = cell;
  }
}
