import type { Cell, Size } from "../model/chart.js";
import type { Region } from "./board.js";

/** Steps on a board larger than this show only the part where they happen. */
const LEAST_SIDE = 12;
/** A card could not show more cells across than this and still be read. */
const MOST_SIDE = 24;

/** The part of a board that shows the `main` cells, and the `others` where that is not too much. */
export function detailAround(main: readonly Cell[], others: readonly Cell[], { width, height }: Size): Region {
  const [rows, cols] = (["row", "col"] as const).map((axis) =>
    spanAround(
      main.map((cell) => cell[axis]),
      others.map((cell) => cell[axis]),
      axis === "row" ? height : width,
    ),
  );
  return { row: rows.first, col: cols.first, width: cols.count, height: rows.count };
}

function spanAround(
  main: readonly number[],
  others: readonly number[],
  side: number,
): { first: number; count: number } {
  const ends = (positions: readonly number[]): number[] => [Math.min(...positions), Math.max(...positions)];
  const lengthOf = ([low, high]: readonly number[]): number => Math.min(side, high - low + 3);
  const all = ends([...main, ...others]);
  const [low, high] = [all, ends(main)].find((span) => lengthOf(span) <= MOST_SIDE) ?? [main[0], main[0]];
  const count = Math.min(side, MOST_SIDE, Math.max(LEAST_SIDE, lengthOf(all)));
  const centred = Math.round((low + high + 1 - count) / 2);
  return { first: Math.max(0, Math.min(side - count, centred)), count };
}
