import type { Cell, Puzzle } from "../../model/chart.js";
import { allCells, indexOf } from "../../model/grid.js";
import { type ChartOptions, SITE_TOKEN } from "../../model/options.js";
import { EMPTY_TOKEN, puzzleFromRows } from "../../model/tokens.js";
import { orbitOf } from "./symmetry.js";

/** A designer's idea: the puzzle of the clues given, and the cells marked to get one. */
export interface Layout extends Puzzle {
  readonly marked: readonly Cell[];
}

export function layoutOf({ family, width, height, layout }: ChartOptions): Layout {
  if (!layout) return { family, width, height, clues: [], marked: [] };
  const grid = layout.map((row) => row.trim().split(/\s+/));
  const rows = grid.map((tokens) => tokens.map((token) => (token === SITE_TOKEN ? EMPTY_TOKEN : token)).join(" "));
  const given = puzzleFromRows(family, rows);
  return { ...given, marked: allCells(given).filter(({ row, col }) => grid[row][col] === SITE_TOKEN) };
}

/** Every cell that must have a clue: those of the layout, and their images under the symmetry. */
export function pinnedCells(options: ChartOptions): Cell[] {
  const { clues, marked } = layoutOf(options);
  const cells = [...clues, ...marked].flatMap(({ row, col }) => orbitOf(options, { row, col }, options.symmetry));
  return [...new Map(cells.map((cell) => [indexOf(options, cell), cell])).values()];
}
