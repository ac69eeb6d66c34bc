import type { Family } from "../families/family.js";
import type { Clue, ClueFace, Puzzle, Size } from "../model/chart.js";
import { numberOn } from "../model/chart.js";
import type { Spelling } from "../model/exchange.js";
import { cellName } from "../model/grid.js";
import { SkerryError } from "../model/problem.js";
import { faceOf, tokenOf } from "../model/tokens.js";
import { numberFace } from "./family.js";
import { type Field, fieldsOf, type Line } from "./lines.js";
import { type Collector, quote } from "./reading.js";

export function faceForSymbol(symbols: Spelling["symbols"], text: string): ClueFace | undefined {
  const token = Object.keys(symbols).find((candidate) => symbols[candidate] === text);
  return token === undefined ? undefined : faceOf(token);
}

export function readFace(family: Family, { symbols, numberPrefix }: Spelling, text: string): ClueFace | undefined {
  const digits = text.startsWith(numberPrefix) ? text.slice(numberPrefix.length) : "";
  return faceForSymbol(symbols, text) ?? (/^\d{1,9}$/.test(digits) ? numberFace(family, Number(digits)) : undefined);
}

export function cannotHold(clue: Clue): SkerryError {
  return new SkerryError(
    "cannot-hold",
    `The format has no way to write the clue ${tokenOf(clue)} at ${cellName(clue)}.`,
  );
}

/** A word for every cell: the clues as `spelling` has them, and `empty` for the rest. */
export function spellGrid(puzzle: Puzzle, spelling: Spelling, empty: (row: number, col: number) => string): string[][] {
  const grid = Array.from({ length: puzzle.height }, (_, row) =>
    Array.from({ length: puzzle.width }, (_, col) => empty(row, col)),
  );
  for (const clue of puzzle.clues) {
    const value = numberOn(clue);
    const word = value === undefined ? spelling.symbols[tokenOf(clue)] : `${spelling.numberPrefix}${value}`;
    if (word === undefined) throw cannotHold(clue);
    grid[clue.row][clue.col] = word;
  }
  return grid;
}

/** A grid of a known size with spaces between its words. `above` is the line that announces it. */
export class WordGrid {
  private readonly rows: readonly { readonly line: number; readonly fields: readonly Field[] }[];
  private readonly collector: Collector;

  constructor(lines: readonly Line[], { width, height }: Size, above: number, collector: Collector) {
    this.collector = collector;
    if (lines.length !== height) {
      const message = `The board has ${height} rows, but the grid has ${lines.length}.`;
      throw new SkerryError(
        "wrong-size",
        message,
        collector.at(lines[height]?.number ?? lines.at(-1)?.number ?? above),
      );
    }
    this.rows = lines.map(({ text, number, indent = 0 }) => {
      const fields = fieldsOf(text).map((field) => ({ text: field.text, column: indent + field.column }));
      if (fields.length === width) return { line: number, fields };
      const message = `The board has ${width} columns, but this row has ${fields.length} cells.`;
      throw new SkerryError("ragged-grid", message, collector.at(number, (fields[width] ?? fields.at(-1))?.column));
    });
  }

  /** Reads each word. One for which `read` has no result is an error. */
  map<T>(expected: string, read: (text: string) => T | undefined): T[][] {
    return this.rows.map(({ line, fields }) =>
      fields.map(({ text, column }) => {
        const result = read(text);
        if (result !== undefined) return result;
        throw new SkerryError("bad-token", `${quote(text)} is not ${expected}.`, this.collector.at(line, column));
      }),
    );
  }

  clues(family: Family, empties: readonly string[], spelling: Spelling): Clue[] {
    const read = (text: string): ClueFace | null | undefined =>
      empties.includes(text) ? null : readFace(family, spelling, text);
    return this.map(`a ${family.name} cell in this format`, read).flatMap((faces, row) =>
      faces.flatMap((face, col) => (face ? [{ row, col, ...face }] : [])),
    );
  }
}
