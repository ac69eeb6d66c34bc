import type { Cell, Size } from "../model/chart.js";
import type { Region } from "./board.js";

/** How many cells across a part of a board may be. */
export interface Sides {
  readonly least: number;
  readonly most: number;
}

/** A board up to the least is shown whole. A card could not show more than the most and still be read. */
const STEP_SIDES: Sides = { least: 12, most: 24 };
export const CASE_SIDES: Sides = { ...STEP_SIDES, least: 5 };

/** The part of a board that shows the `main` cells, and the `others` where that is not too much. */
export function detailAround(main: readonly Cell[], others: readonly Cell[], size: Size, sides = STEP_SIDES): Region {
  const [rows, cols] = (["row", "col"] as const).map((axis) =>
    spanAround(
      main.map((cell) => cell[axis]),
      others.map((cell) => cell[axis]),
      axis === "row" ? size.height : size.width,
      sides,
    ),
  );
  return { row: rows.first, col: cols.first, width: cols.count, height: rows.count };
}

function spanAround(
  main: readonly number[],
  others: readonly number[],
  side: number,
  { least, most }: Sides,
): { first: number; count: number } {
  const ends = (positions: readonly number[]): number[] => [Math.min(...positions), Math.max(...positions)];
  const all = ends([...main, ...others]);
  const count = Math.min(side, most, Math.max(least, all[1] - all[0] + 3));
  const [low, high] = [all, ends(main)].find(([from, to]) => to - from < count) ?? [main[0], main[0]];
  // As near the middle of all of the cells as keeps the main ones in.
  const centred = Math.max(high + 1 - count, Math.min(low, Math.round((all[0] + all[1] + 1 - count) / 2)));
  return { first: Math.max(0, Math.min(side - count, centred)), count };
}
