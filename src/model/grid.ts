import { type Cell, type Direction, type Ending, LAND, SEA, type Size } from "./chart.js";

/** Clockwise, so that a quarter turn is the next entry. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

export const STEPS: Readonly<Record<Direction, Cell>> = {
  up: { row: -1, col: 0 },
  right: { row: 0, col: 1 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
};

export function step({ row, col }: Cell, direction: Direction, distance = 1): Cell {
  return { row: row + STEPS[direction].row * distance, col: col + STEPS[direction].col * distance };
}

export function isOnBoard({ width, height }: Size, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

/** A cell's place in reading order. */
export function indexOf({ width }: Size, { row, col }: Cell): number {
  return row * width + col;
}

export function cellAt({ width }: Size, index: number): Cell {
  return { row: Math.floor(index / width), col: index % width };
}

export function allCells(size: Size): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0; index < size.width * size.height; index++) cells.push(cellAt(size, index));
  return cells;
}

export function neighbours(size: Size, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => step(cell, direction)).filter((next) => isOnBoard(size, next));
}

export function distance(a: Cell, b: Cell): number {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col);
}

/** How text for people names a cell: `r1c1` is the top left. */
export function cellName({ row, col }: Cell): string {
  return `r${row + 1}c${col + 1}`;
}

/** The cells that a message's arguments name, in their order. */
export function cellsNamedIn(args: object = {}): Cell[] {
  const names = Object.values(args)
    .join(" ")
    .matchAll(/r(\d+)c(\d+)/g);
  return Array.from(names, ([, row, col]) => ({ row: Number(row) - 1, col: Number(col) - 1 }));
}

export function sizeName({ width, height }: Size): string {
  return `${width}×${height}`;
}

export function sizeOf(rows: readonly string[]): Size {
  return { width: rows[0]?.length ?? 0, height: rows.length };
}

/** The edge-connected groups of the cells that show `symbol`, in reading order of their first cells. */
export function groupsOf(rows: readonly string[], symbol: string): Cell[][] {
  const size = sizeOf(rows);
  const seen = new Uint8Array(size.width * size.height);
  const groups: Cell[][] = [];
  const join = (group: Cell[], row: number, col: number): void => {
    if (!isOnBoard(size, { row, col }) || rows[row][col] !== symbol || seen[row * size.width + col]) return;
    seen[row * size.width + col] = 1;
    group.push({ row, col });
  };
  for (let row = 0; row < size.height; row++) {
    for (let col = 0; col < size.width; col++) {
      if (rows[row][col] !== symbol || seen[row * size.width + col]) continue;
      const group: Cell[] = [];
      join(group, row, col);
      for (const cell of group) {
        join(group, cell.row - 1, cell.col);
        join(group, cell.row, cell.col + 1);
        join(group, cell.row + 1, cell.col);
        join(group, cell.row, cell.col - 1);
      }
      groups.push(group);
    }
  }
  return groups;
}

export function islandsOf(ending: Ending): Cell[][] {
  return groupsOf(ending, LAND);
}

export function drawEnding({ width, height }: Size, isLand: (row: number, col: number) => boolean): string[] {
  const rows: string[] = [];
  for (let row = 0; row < height; row++) {
    let text = "";
    for (let col = 0; col < width; col++) text += isLand(row, col) ? LAND : SEA;
    rows.push(text);
  }
  return rows;
}

export function sameEnding(a: Ending, b: Ending): boolean {
  return a.length === b.length && a.every((row, index) => row === b[index]);
}

export function differingCells(a: Ending, b: Ending): Cell[] {
  return allCells(sizeOf(a)).filter(({ row, col }) => a[row][col] !== b[row][col]);
}
