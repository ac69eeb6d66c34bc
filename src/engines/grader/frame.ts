import { type Cell, type Direction, numberOn, type Puzzle, type Size } from "../../model/chart.js";

/**
 * How a puzzle lies on the grader's padded grid: a cell's index is `origin + row * down + col * across`.
 * A puzzle and all its rotations and reflections lie the same way, so no order of work can tell them apart.
 */
export interface Frame {
  readonly origin: number;
  readonly down: number;
  readonly across: number;
}

/** The longer side always runs along the grid's rows. */
export function strideOf({ width, height }: Size): number {
  return Math.max(width, height) + 2;
}

export function indexIn({ origin, down, across }: Frame, { row, col }: Cell): number {
  return origin + row * down + col * across;
}

export function cellIn({ down, across }: Frame, size: Size, index: number): Cell {
  const stride = strideOf(size);
  const placeAlong = (step: number, count: number): number => {
    const place = (Math.abs(step) === 1 ? index % stride : Math.floor(index / stride)) - 1;
    return step > 0 ? place : count - 1 - place;
  };
  return { row: placeAlong(down, size.height), col: placeAlong(across, size.width) };
}

export function stepIn({ down, across }: Frame, direction: Direction): number {
  if (direction === "up" || direction === "down") return direction === "up" ? -down : down;
  return direction === "left" ? -across : across;
}

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
}

function hashOf({ clues }: Puzzle, frame: Frame): number {
  let sum = 0;
  for (const clue of clues) {
    const face = clue.type === "arrow" ? stepIn(frame, clue.direction) : (numberOn(clue) ?? 0);
    sum = (sum + mix(mix(clue.type.length, face), indexIn(frame, clue))) | 0;
  }
  return sum;
}

/** Of the ways in which the puzzle fits the grid, the one whose clues hash lowest. */
export function frameOf(puzzle: Puzzle): Frame {
  const { width, height } = puzzle;
  const stride = strideOf(puzzle);
  let best: Frame = { origin: 0, down: 0, across: 0 };
  let lowest = Number.POSITIVE_INFINITY;
  for (let way = width >= height ? 0 : 4; way < (width > height ? 4 : 8); way++) {
    const down = (way & 4 ? 1 : stride) * (way & 1 ? -1 : 1);
    const across = (way & 4 ? stride : 1) * (way & 2 ? -1 : 1);
    const origin = stride + 1 - Math.min(down, 0) * (height - 1) - Math.min(across, 0) * (width - 1);
    const frame = { origin, down, across };
    const hash = hashOf(puzzle, frame);
    if (hash < lowest) [best, lowest] = [frame, hash];
  }
  return best;
}
