import { LAND_CELL, OFF_BOARD, OPEN } from "../../model/cell-state.js";
import type { Cell, Ending, Size } from "../../model/chart.js";
import { allCells, drawEnding } from "../../model/grid.js";

/** A board in the making. A cell is known by its spot: its index in a grid with a border of off-board cells. */
export class PlacementBoard {
  readonly size: Size;
  readonly stride: number;
  /** From a spot to its neighbours: up, right, down, left. */
  readonly steps: readonly number[];
  /** Every spot on the board, in reading order. */
  readonly spots: readonly number[];
  readonly clueSpots: readonly number[];
  readonly states: Int32Array;
  /** 1 where a listed island is sure to lie on the spot or beside it, so that no other island can. */
  readonly claimed: Int32Array;
  /** For land that is joined to a clue, the spot of such a clue, and otherwise 0. As of the last `findHolders`. */
  readonly holders: Int32Array;
  /** By spot, the last flood that came to it. */
  readonly visits: Float64Array;
  private floods = 0;

  constructor(size: Size, clues: readonly Cell[] = []) {
    this.size = size;
    this.stride = size.width + 2;
    this.steps = [-this.stride, 1, this.stride, -1];
    this.spots = allCells(size).map((cell) => this.spotOf(cell));
    this.clueSpots = clues.map((clue) => this.spotOf(clue));
    this.states = this.newLayer().fill(OFF_BOARD);
    this.claimed = this.newLayer();
    this.holders = this.newLayer();
    this.visits = new Float64Array(this.states.length);
    for (const spot of this.spots) this.states[spot] = OPEN;
  }

  /** A number that no spot has in `visits`. */
  newVisit(): number {
    return ++this.floods;
  }

  /** A zero for every spot. */
  newLayer(): Int32Array {
    return new Int32Array(this.stride * (this.size.height + 2));
  }

  spotOf({ row, col }: Cell): number {
    return (row + 1) * this.stride + col + 1;
  }

  cellOf(spot: number): Cell {
    return { row: Math.floor(spot / this.stride) - 1, col: (spot % this.stride) - 1 };
  }

  /** The first spot in this state, or 0. */
  firstWith(state: number): number {
    for (const spot of this.spots) if (this.states[spot] === state) return spot;
    return 0;
  }

  /** Whether an island that is not yet listed may lie on the spot. */
  isFree(spot: number): boolean {
    return (this.states[spot] === OPEN || this.states[spot] === LAND_CELL) && this.claimed[spot] === 0;
  }

  findHolders(): void {
    const { holders, states } = this;
    holders.fill(0);
    const queue = [...this.clueSpots];
    for (const spot of queue) holders[spot] = spot;
    for (const spot of queue) {
      for (const step of this.steps) {
        if (states[spot + step] !== LAND_CELL || holders[spot + step] !== 0) continue;
        holders[spot + step] = holders[spot];
        queue.push(spot + step);
      }
    }
  }

  toEnding(): Ending {
    return drawEnding(this.size, (row, col) => this.states[this.spotOf({ row, col })] === LAND_CELL);
  }
}
