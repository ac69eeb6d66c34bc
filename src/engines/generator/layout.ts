import type { Cell, Puzzle } from "../../model/chart.js";
import { allCells, indexOf } from "../../model/grid.js";
import { BARRED_TOKEN, type ChartOptions, SITE_TOKEN } from "../../model/options.js";
import { EMPTY_TOKEN, puzzleFromRows } from "../../model/tokens.js";
import { orbitOf } from "./symmetry.js";

/** A designer's idea: the puzzle of the clues given, the cells marked to get one, and those marked to get none. */
export interface Layout extends Puzzle {
  readonly marked: readonly Cell[];
  readonly barred: readonly Cell[];
}

export function layoutOf({ family, width, height, layout }: ChartOptions): Layout {
  if (!layout) return { family, width, height, clues: [], marked: [], barred: [] };
  const grid = layout.map((row) => row.trim().split(/\s+/));
  const clueOnly = (token: string): string => (token === SITE_TOKEN || token === BARRED_TOKEN ? EMPTY_TOKEN : token);
  const given = puzzleFromRows(
    family,
    grid.map((tokens) => tokens.map(clueOnly).join(" ")),
  );
  const cellsWith = (token: string): Cell[] => allCells(given).filter(({ row, col }) => grid[row][col] === token);
  return { ...given, marked: cellsWith(SITE_TOKEN), barred: cellsWith(BARRED_TOKEN) };
}

/** Every cell that must have a clue: those of the layout, and their images under the symmetry. */
export function pinnedCells(options: ChartOptions): Cell[] {
  const { clues, marked } = layoutOf(options);
  return withImages(options, [...clues, ...marked]);
}

/** Every cell that must have no clue. */
export function barredCells(options: ChartOptions): Cell[] {
  const { clues, marked, barred } = layoutOf(options);
  if (!options.exactLayout) return withImages(options, barred);
  const taken = new Set([...clues, ...marked].map((cell) => indexOf(options, cell)));
  return allCells(options).filter((cell) => !taken.has(indexOf(options, cell)));
}

function withImages(options: ChartOptions, cells: readonly Cell[]): Cell[] {
  const images = cells.flatMap(({ row, col }) => orbitOf(options, { row, col }, options.symmetry));
  return [...new Map(images.map((cell) => [indexOf(options, cell), cell])).values()];
}
