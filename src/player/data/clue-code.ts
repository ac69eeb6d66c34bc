// A chart's clues as one word that a link can carry, such as `nurikabe.7x7.10-3.18-2`: each clue is its cell's place
// in reading order, counted from 0, and its token.

import { findFlaws, listFamilies, type Puzzle, puzzleFromRows, puzzleToRows, SkerryError } from "../../index.js";

export function clueCodeOf(puzzle: Puzzle): string {
  const tokens = puzzleToRows(puzzle).flatMap((row) => row.split(" "));
  const clues = tokens.flatMap((token, cell) => (token === "." ? [] : `${cell}-${token}`));
  return [puzzle.family, `${puzzle.width}x${puzzle.height}`, ...clues].join(".");
}

/** Gives nothing unless they make a well-formed chart. */
export function puzzleOfRows(family: unknown, rows: unknown): Puzzle | undefined {
  const known = listFamilies().find(({ id }) => id === family);
  if (!known || !Array.isArray(rows) || !rows.every((row) => typeof row === "string")) return undefined;
  try {
    const puzzle = puzzleFromRows(known.id, rows);
    return findFlaws(puzzle).length === 0 ? puzzle : undefined;
  } catch (error) {
    if (error instanceof SkerryError) return undefined;
    throw error;
  }
}

export function puzzleOfCode(code: string): Puzzle | undefined {
  const [family, size = "", ...clues] = code.split(".");
  const [width = 0, height = 0] = /^(\d{1,3})x(\d{1,3})$/.exec(size)?.slice(1).map(Number) ?? [];
  const tokens = new Map(clues.map((clue) => clue.split("-") as [string, string]));
  const rowAt = (row: number): string =>
    Array.from({ length: width }, (_, col) => tokens.get(String(row * width + col)) ?? ".").join(" ");
  const rows = Array.from({ length: height }, (_, row) => rowAt(row));
  const puzzle = puzzleOfRows(family, rows);
  // Or a clue that is garbled would be left out in silence.
  return puzzle && clueCodeOf(puzzle) === code ? puzzle : undefined;
}
