import type { Cell, Direction } from "../../index.js";
import { HEADINGS } from "../../page/data/marks.js";

export function isDirection(meaning: string | undefined): meaning is Direction {
  return meaning !== undefined && meaning in HEADINGS;
}

export function beside({ row, col }: Cell, direction: Direction): Cell {
  return { row: row + HEADINGS[direction].row, col: col + HEADINGS[direction].col };
}
