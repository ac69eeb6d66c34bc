import type { Cell, Clue, Direction, Size, Symmetry } from "../../index.js";
import { cellSet, type Draft, isOnBoard, oneToACell } from "../data/draft.js";

export const SYMMETRY_NAMES: Readonly<Record<Symmetry, string>> = {
  rotate180: "Half turn",
  rotate90: "Quarter turn",
  mirror: "Mirror",
};

/** One application of a symmetry, and how many of them lead back to the start. */
interface Motion {
  readonly period: number;
  readonly arrows: Readonly<Record<Direction, Direction>>;
  move(cell: Cell, size: Size): Cell;
}

const MOTIONS: Readonly<Record<Symmetry, Motion>> = {
  rotate180: {
    period: 2,
    arrows: { up: "down", right: "left", down: "up", left: "right" },
    move: ({ row, col }, { width, height }) => ({ row: height - 1 - row, col: width - 1 - col }),
  },
  rotate90: {
    period: 4,
    arrows: { up: "right", right: "down", down: "left", left: "up" },
    move: ({ row, col }, { width }) => ({ row: col, col: width - 1 - row }),
  },
  mirror: {
    period: 2,
    arrows: { up: "up", right: "left", down: "down", left: "right" },
    move: ({ row, col }, { width }) => ({ row, col: width - 1 - col }),
  },
};

export function fits(symmetry: Symmetry, { width, height }: Size): boolean {
  return symmetry !== "rotate90" || width === height;
}

/** The chosen symmetry, unless an undo has given the board a shape that it does not fit. */
export function symmetryOf({ symmetry, chart }: Draft): Symmetry | undefined {
  return symmetry && fits(symmetry, chart) ? symmetry : undefined;
}

function imagesOf<T>(draft: Draft, first: T, next: (last: T, motion: Motion) => T): T[] {
  const symmetry = symmetryOf(draft);
  const images = [first];
  while (symmetry && images.length < MOTIONS[symmetry].period)
    images.push(next(images[images.length - 1], MOTIONS[symmetry]));
  return images;
}

/** A cell and then its images. One that lies on an axis comes more than once. */
export function orbitOf(draft: Draft, { row, col }: Cell): Cell[] {
  return imagesOf<Cell>(draft, { row, col }, (cell, { move }) => move(cell, draft.chart));
}

/** A clue and then its copies, with any arrow turned as the board is. */
export function copiesOf(draft: Draft, clue: Clue): Clue[] {
  return imagesOf(draft, clue, (last, { move, arrows }) => ({
    ...(last.type === "arrow" ? { ...last, direction: arrows[last.direction] } : last),
    ...move(last, draft.chart),
  }));
}

/** The empty cells that would need a clue for the symmetry to hold. */
export function gapsIn(draft: Draft): Cell[] {
  const { chart } = draft;
  const hasClue = cellSet(chart.clues);
  const images = chart.clues.flatMap((clue) => orbitOf(draft, clue));
  return oneToACell(images.filter((cell) => isOnBoard(chart, cell) && !hasClue(cell)));
}
