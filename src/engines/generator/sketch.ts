import { LAND_CELL, OFF_BOARD, opposite, SEA_CELL } from "../../model/cell-state.js";
import { type Clue, type Ending, LAND, type Puzzle } from "../../model/chart.js";
import { drawEnding } from "../../model/grid.js";
import type { ChartOptions } from "../../model/options.js";
import type { PaddedBoard } from "../../model/padded-board.js";
import { findSplitSea } from "../checker/ending.js";

/** What a request fixes for every sketch. */
export interface SketchFrame {
  readonly options: ChartOptions;
  readonly board: PaddedBoard;
  /** The layout's clues, by cell. */
  readonly given: readonly (Clue | undefined)[];
  /** The cells that must have a clue whatever else changes. */
  readonly pinned: ReadonlySet<number>;
  /** The cells that must have none. */
  readonly barred: ReadonlySet<number>;
  /**
   * Whether the clues' places come first and the islands are fitted to them, as a symmetry or a layout demands.
   * Otherwise the islands come first and clues go wherever they serve.
   */
  readonly sited: boolean;
}

/** An ending with clues on it, in the making. Its sea is always one body; all else may be amiss for a while. */
export class Sketch {
  readonly frame: SketchFrame;
  readonly board: PaddedBoard;
  readonly terrain: Uint8Array;
  /** 1 where a clue must stand. All 0 unless the frame is sited. */
  readonly sites: Uint8Array;
  clues: (Clue | undefined)[];

  constructor(frame: SketchFrame) {
    const { board, options } = frame;
    this.frame = frame;
    this.board = board;
    this.terrain = new Uint8Array(board.length).fill(OFF_BOARD);
    this.sites = new Uint8Array(board.length);
    this.clues = [...frame.given];
    this.paint(options.ending);
  }

  /** Starts afresh from an ending, or from open sea. */
  paint(ending: Ending | undefined): void {
    const { cells, rowOf, colOf } = this.board;
    this.sites.fill(0);
    for (const cell of cells) this.terrain[cell] = ending?.[rowOf[cell]][colOf[cell]] === LAND ? LAND_CELL : SEA_CELL;
  }

  /** Puts a site on each pinned cell. Any sea that they cut off can only be land. False if no sea is left. */
  pin(): boolean {
    for (const cell of this.frame.pinned) [this.terrain[cell], this.sites[cell]] = [LAND_CELL, 1];
    if (this.frame.pinned.size === 0) return true;
    const cutOff = findSplitSea(this.toEnding()).flatMap(({ cells }) => cells);
    for (const cell of cutOff) this.terrain[this.board.indexOf(cell)] = LAND_CELL;
    return this.terrain.includes(SEA_CELL);
  }

  copyFrom(other: Sketch): void {
    this.terrain.set(other.terrain);
    this.sites.set(other.sites);
    this.clues = other.clues.slice();
  }

  /** The cells whose terrain or site is not the other's. */
  changesFrom(other: Sketch): number[] {
    const { terrain, sites } = this;
    const changed: number[] = [];
    for (let cell = 0; cell < terrain.length; cell++) {
      if (terrain[cell] !== other.terrain[cell] || sites[cell] !== other.sites[cell]) changed.push(cell);
    }
    return changed;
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
    return (
      Number(this.isPool(above - 1)) +
      Number(this.isPool(above)) +
      Number(this.isPool(cell - 1)) +
      Number(this.isPool(cell))
    );
  }

  toPuzzle(): Puzzle {
    const { family, width, height } = this.frame.options;
    return { family, width, height, clues: this.clues.filter((clue) => clue !== undefined) };
  }

  toEnding(): Ending {
    return drawEnding(this.board, (row, col) => this.terrain[this.board.indexOf({ row, col })] === LAND_CELL);
  }
}
