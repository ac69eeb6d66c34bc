import { LAND_CELL, OFF_BOARD, OPEN } from "../../model/cell-state.js";
import type { GraderBoard } from "./board.js";

export function neighboursOf(board: GraderBoard, cells: readonly number[]): number[] {
  board.spend(4 * cells.length);
  const beside = new Set(cells.flatMap((cell) => board.sides.map((side) => cell + side)));
  for (const cell of cells) beside.delete(cell);
  return [...beside].filter((cell) => board.state[cell] !== OFF_BOARD);
}

/** Some cells and the settled cells that hem them in. */
export function withWalls(board: GraderBoard, cells: readonly number[]): number[] {
  return [...cells, ...neighboursOf(board, cells).filter((cell) => board.state[cell] !== OPEN)];
}

/** The roots of the land beside some cells. */
export function landBeside(board: GraderBoard, cells: readonly number[]): number[] {
  const land = neighboursOf(board, cells).filter((cell) => board.state[cell] === LAND_CELL);
  return [...new Set(land.map((cell) => board.rootOf[cell]))];
}

export function cellsOfAll(board: GraderBoard, roots: readonly number[]): number[] {
  return roots.flatMap((root) => board.cellsOf(root));
}

/** The cells that can be walked to from `start` without stepping on `avoided` or a cell whose state is `wall`. */
export function regionOf(board: GraderBoard, start: number, wall: number, avoided = 0): number[] {
  const region = new Set([start]);
  for (const cell of region) {
    for (const side of board.sides) {
      const state = board.state[cell + side];
      if (state !== wall && state !== OFF_BOARD && cell + side !== avoided) region.add(cell + side);
    }
  }
  board.spend(4 * region.size);
  return [...region];
}

/** The regions between walls that hold a cell of the state `content`. */
export function regionsOf(board: GraderBoard, content: number, wall: number): number[][] {
  const seen = new Set<number>();
  const regions: number[][] = [];
  for (const root of board.roots.subarray(0, board.rootCount)) {
    if (board.state[root] !== content || seen.has(root)) continue;
    const region = regionOf(board, root, wall);
    for (const cell of region) seen.add(cell);
    regions.push(region);
  }
  return regions;
}

/** How hemmed in a cell is, counting nearer cells for more. */
export function enclosureOf({ state, stride }: GraderBoard, cell: number): number {
  let enclosure = 0;
  for (let down = -2; down <= 2; down++) {
    for (let across = -2; across <= 2; across++) {
      // Two steps past the edge is the border of the next row, or off the grid.
      if (state[cell + down * stride + across] !== OPEN) enclosure += 5 - Math.abs(down) - Math.abs(across);
    }
  }
  return enclosure;
}
