import type { Clue, ClueFace, Direction, FamilyId, Puzzle } from "./chart.js";
import { cellName, DIRECTIONS } from "./grid.js";
import { SkerryError } from "./problem.js";

export const EMPTY_TOKEN = ".";

const ARROW_TOKENS: Readonly<Record<Direction, string>> = { up: "^", right: ">", down: "v", left: "<" };

export function tokenOf(clue: ClueFace): string {
  switch (clue.type) {
    case "number":
      return `${clue.value}`;
    case "circle":
      return `o${clue.value ?? ""}`;
    case "arrow":
      return ARROW_TOKENS[clue.direction];
    case "unknown":
      return "?";
  }
}

/** The clue that a token in its standard spelling stands for, if any. */
export function faceOf(token: string): ClueFace | undefined {
  if (token === "?") return { type: "unknown" };
  if (token === "o") return { type: "circle" };
  if (/^\d+$/.test(token)) return { type: "number", value: Number(token) };
  if (/^o\d+$/.test(token)) return { type: "circle", value: Number(token.slice(1)) };
  const direction = DIRECTIONS.find((candidate) => ARROW_TOKENS[candidate] === token);
  return direction && { type: "arrow", direction };
}

/** A token for every cell, row by row. The clues must be on the board. */
export function tokenGrid({ width, height, clues }: Omit<Puzzle, "family">): string[][] {
  const grid = Array.from({ length: height }, () => new Array<string>(width).fill(EMPTY_TOKEN));
  for (const clue of clues) grid[clue.row][clue.col] = tokenOf(clue);
  return grid;
}

/** One string a row, with spaces between the tokens. */
export function puzzleToRows(puzzle: Omit<Puzzle, "family">): string[] {
  return tokenGrid(puzzle).map((tokens) => tokens.join(" "));
}

/** Reads rows of standard tokens, such as `["2 . .", ". . 1"]`. */
export function puzzleFromRows(family: FamilyId, rows: readonly string[]): Puzzle {
  const grid = rows.map((row) => row.trim().split(/\s+/));
  const width = grid[0]?.length ?? 0;
  const clues: Clue[] = [];
  grid.forEach((tokens, row) => {
    if (tokens.length !== width) {
      throw new SkerryError("ragged-grid", `Row ${row + 1} has ${tokens.length} cells, but row 1 has ${width}.`);
    }
    tokens.forEach((token, col) => {
      if (token === EMPTY_TOKEN) return;
      const face = faceOf(token);
      if (!face) throw new SkerryError("bad-token", `"${token}" at ${cellName({ row, col })} is not a clue.`);
      clues.push({ row, col, ...face });
    });
  });
  return { family, width, height: grid.length, clues };
}
