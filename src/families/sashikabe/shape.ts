import type { Cell, Direction } from "../../model/chart.js";
import { distance } from "../../model/grid.js";

export interface Arm {
  readonly tip: Cell;
  /** The way from the tip to the bend. */
  readonly direction: Direction;
}

export interface LShape {
  readonly bend: Cell;
  readonly arms: readonly [Arm, Arm];
}

/** Reads an island (edge-connected cells) as an L, if it is one. */
export function readL(cells: readonly Cell[]): LShape | undefined {
  const rows = cells.map((cell) => cell.row).sort((a, b) => a - b);
  const cols = cells.map((cell) => cell.col).sort((a, b) => a - b);
  const [top, bottom, left, right] = [rows[0], rows[rows.length - 1], cols[0], cols[cols.length - 1]];
  if (top === bottom || left === right) return undefined;
  // An L runs along two sides of its bounding box and nowhere else.
  for (const row of [top, bottom]) {
    for (const col of [left, right]) {
      if (!cells.every((cell) => cell.row === row || cell.col === col)) continue;
      const across: Arm = { tip: { row, col: left + right - col }, direction: col === left ? "left" : "right" };
      const along: Arm = { tip: { row: top + bottom - row, col }, direction: row === top ? "up" : "down" };
      const bend = { row, col };
      const area = distance(bend, across.tip) + distance(bend, along.tip) + 1;
      if (cells.length === area) return { bend, arms: [across, along] };
    }
  }
  return undefined;
}
