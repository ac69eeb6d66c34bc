import type { Cell, Chart, Clue, Puzzle, Symmetry } from "../../index.js";
import { sameCell } from "../../page/data/marks.js";

/** The part of a draft that undo brings back. */
export interface Work {
  readonly chart: Chart;
  /** Cells that stay as they are, with a clue or without. */
  readonly locked: readonly Cell[];
}

/** A chart with the aids that its setter has chosen. */
export interface Sketch extends Work {
  readonly symmetry?: Symmetry;
  /** More clues may follow. */
  readonly open: boolean;
}

/** A sketch in its place in a pack. */
export interface Draft extends Sketch {
  readonly key: string;
  /** Drafts are listed by this, lowest first. */
  readonly order: number;
}

/** The longest side of a board. */
export const MAX_SIDE = 100;

function keyOf({ row, col }: Cell): string {
  return `${row} ${col}`;
}

export function includesCell(cells: readonly Cell[], cell: Cell): boolean {
  return cells.some((other) => sameCell(other, cell));
}

/** As `includesCell`, for asking many times. */
export function cellSet(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

/** The first for each cell. */
export function oneToACell<T extends Cell>(cells: readonly T[]): T[] {
  const seen = new Set<string>();
  return cells.filter((cell) => !seen.has(keyOf(cell)) && seen.add(keyOf(cell)));
}

export function clueAt({ clues }: Puzzle, cell: Cell): Clue | undefined {
  return clues.find((clue) => sameCell(clue, cell));
}

export function isOnBoard({ width, height }: Puzzle, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

export function puzzleOf({ family, width, height, clues }: Puzzle): Puzzle {
  return { family, width, height, clues };
}

/** A chart without what it says of its own clues, which an edit may have made false. */
export function withoutClaims({ solution: _, difficulty: __, fingerprint: ___, ...chart }: Chart): Chart {
  return chart;
}

export function isBlank({ chart }: Work): boolean {
  return chart.clues.length === 0 && !chart.title;
}
