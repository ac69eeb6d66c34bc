import { LAND_CELL, OFF_BOARD, OPEN, SEA_CELL } from "../../model/cell-state.js";
import { cellName } from "../../model/grid.js";
import { ARROW, CIRCLE, type GraderBoard, HUGE_AREA } from "./board.js";

const MOST_NAMES = 8;

export function nameOf(board: GraderBoard, cell: number): string {
  return cellName(board.cellAt(cell));
}

export function stateName(state: number): "sea" | "land" {
  return state === SEA_CELL ? "sea" : "land";
}

/** "a", "a and b", "a, b and c". */
export function listOf(items: readonly string[], conjunction = "and"): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join("");
}

/** In reading order. A long list is cut short. */
export function namesOf(board: GraderBoard, cells: readonly number[], conjunction = "and"): string {
  const names = cells.toSorted((a, b) => a - b).map((cell) => nameOf(board, cell));
  if (names.length <= MOST_NAMES) return listOf(names, conjunction);
  return listOf([...names.slice(0, MOST_NAMES - 2), `${names.length - MOST_NAMES + 2} more cells`], conjunction);
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** "the 4 at r1c2", "the arrow at r3c3". */
export function clueName(board: GraderBoard, cell: number): string {
  const [kind, value] = [board.clueKind[cell], board.clueValue[cell]];
  const place = nameOf(board, cell);
  if (kind >= ARROW) return `the arrow at ${place}`;
  if (value === HUGE_AREA) return `the number at ${place}`;
  if (kind === CIRCLE) return value ? `the circled ${value} at ${place}` : `the circle at ${place}`;
  return `the ${value || "?"} at ${place}`;
}

export function cluesOf(board: GraderBoard, root: number): number[] {
  return board
    .cellsOf(root)
    .filter((cell) => board.clueKind[cell] !== 0)
    .sort((a, b) => a - b);
}

/** A group as a player would point it out: by its clues, or else by its first cell. */
export function groupName(board: GraderBoard, root: number): string {
  const clues = cluesOf(board, root).map((cell) => clueName(board, cell));
  if (clues.length === 0)
    return `the ${stateName(board.state[root])} at ${nameOf(board, Math.min(...board.cellsOf(root)))}`;
  return board.size[root] === 1
    ? clues[0]
    : `the island of ${listOf(clues.slice(0, board.reasoning.numbersPerIsland || 1))}`;
}

export function groupNames(board: GraderBoard, roots: readonly number[], conjunction = "and"): string {
  return listOf(
    roots.map((root) => groupName(board, root)),
    conjunction,
  );
}

export function neighboursOf(board: GraderBoard, cells: readonly number[]): number[] {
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
