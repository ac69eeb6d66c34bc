import { type Cell, type Clue, type Direction, type Ending, LAND, type Puzzle, type Size } from "./chart.js";
import { drawEnding, indexOf, sizeOf } from "./grid.js";
import { tokenOf } from "./tokens.js";

/** A rotation or reflection: first the flips, then the swap of rows for columns. */
export interface Orientation {
  readonly flipRows: boolean;
  readonly flipCols: boolean;
  readonly transpose: boolean;
}

/** All eight, the identity first. */
export const ORIENTATIONS: readonly Orientation[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  flipRows: (bits & 1) !== 0,
  flipCols: (bits & 2) !== 0,
  transpose: (bits & 4) !== 0,
}));

const OPPOSITE: Readonly<Record<Direction, Direction>> = { up: "down", down: "up", left: "right", right: "left" };
const TRANSPOSED: Readonly<Record<Direction, Direction>> = { up: "left", left: "up", down: "right", right: "down" };

function orientSize({ width, height }: Size, { transpose }: Orientation): Size {
  return transpose ? { width: height, height: width } : { width, height };
}

export function orientCell(size: Size, cell: Cell, orientation: Orientation): Cell {
  const row = orientation.flipRows ? size.height - 1 - cell.row : cell.row;
  const col = orientation.flipCols ? size.width - 1 - cell.col : cell.col;
  return orientation.transpose ? { row: col, col: row } : { row, col };
}

function orientDirection(direction: Direction, orientation: Orientation): Direction {
  const flips = direction === "up" || direction === "down" ? orientation.flipRows : orientation.flipCols;
  const flipped = flips ? OPPOSITE[direction] : direction;
  return orientation.transpose ? TRANSPOSED[flipped] : flipped;
}

function orientClue(size: Size, clue: Clue, orientation: Orientation): Clue {
  const { row, col } = orientCell(size, clue, orientation);
  if (clue.type !== "arrow") return { ...clue, row, col };
  return { row, col, type: "arrow", direction: orientDirection(clue.direction, orientation) };
}

export function inReadingOrder(a: Cell, b: Cell): number {
  return a.row - b.row || a.col - b.col;
}

export function orientPuzzle(puzzle: Puzzle, orientation: Orientation): Puzzle {
  const clues = puzzle.clues.map((clue) => orientClue(puzzle, clue, orientation)).sort(inReadingOrder);
  return { family: puzzle.family, ...orientSize(puzzle, orientation), clues };
}

export function orientEnding(ending: Ending, orientation: Orientation): string[] {
  const size = sizeOf(ending);
  const { flipRows, flipCols, transpose } = orientation;
  return drawEnding(orientSize(size, orientation), (row, col) => {
    const sourceRow = transpose ? col : row;
    const sourceCol = transpose ? row : col;
    const line = ending[flipRows ? size.height - 1 - sourceRow : sourceRow];
    return line[flipCols ? size.width - 1 - sourceCol : sourceCol] === LAND;
  });
}

/** Equal for two puzzles exactly when they have the same family, size and clues. */
export function puzzleKey(puzzle: Puzzle): string {
  const clues = puzzle.clues.toSorted(inReadingOrder).map((clue) => `${indexOf(puzzle, clue)}=${tokenOf(clue)}`);
  return `${puzzle.family} ${puzzle.width}x${puzzle.height} ${clues.join(" ")}`;
}

/** Equal for two puzzles exactly when one is the other, rotated or reflected. */
export function canonicalPuzzleKey(puzzle: Puzzle): string {
  return ORIENTATIONS.map((orientation) => puzzleKey(orientPuzzle(puzzle, orientation))).sort()[0];
}

/** Equal for two endings exactly when one is the other, rotated or reflected. */
export function canonicalEndingKey(ending: Ending): string {
  return ORIENTATIONS.map((orientation) => orientEnding(ending, orientation).join("/")).sort()[0];
}
