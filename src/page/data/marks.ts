import { type Cell, type Direction, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../../index.js";

export type Mark = typeof SEA | typeof LAND | typeof UNMARKED;

export const TOOL_MARKS = { sea: SEA, land: LAND, erase: UNMARKED } as const;

export type Tool = keyof typeof TOOL_MARKS;

export const TOOLS: readonly Tool[] = ["sea", "land", "erase"];

export const HEADINGS: Readonly<Record<Direction, Cell>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

export interface Placement extends Cell {
  readonly mark: Mark;
}

export function markAt(marks: Marks, { row, col }: Cell): Mark {
  return marks[row][col] as Mark;
}

export function sameCell(a: Cell, b: Cell): boolean {
  return a.row === b.row && a.col === b.col;
}

export function place(marks: Marks, placements: readonly Placement[]): Marks {
  const rows = [...marks];
  for (const { row, col, mark } of placements) rows[row] = rows[row].slice(0, col) + mark + rows[row].slice(col + 1);
  return rows;
}

/** An untouched board: only the clues are land. */
export function openingMarks({ width, height, clues }: Puzzle): Marks {
  const blank = new Array<string>(height).fill(UNMARKED.repeat(width));
  return place(blank, paint(clues, LAND));
}

export function paint(cells: readonly Cell[], mark: Mark): Placement[] {
  return cells.map(({ row, col }) => ({ row, col, mark }));
}

/** The marks that a step of reasoning makes. */
export function placementsOf(cells: readonly (Cell & { readonly state: "sea" | "land" })[]): Placement[] {
  return cells.map(({ row, col, state }) => ({ row, col, mark: TOOL_MARKS[state] }));
}

export function nextInCycle(mark: Mark): Mark {
  if (mark === UNMARKED) return SEA;
  return mark === SEA ? LAND : UNMARKED;
}

/** The cells after `from`, up to and including `to`, so that a fast drag skips none. */
export function cellsBetween(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, index) => ({
    row: from.row + Math.round(((to.row - from.row) * (index + 1)) / length),
    col: from.col + Math.round(((to.col - from.col) * (index + 1)) / length),
  }));
}
