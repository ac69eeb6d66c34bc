import { type Cell, type Marks, type Puzzle, SEA, UNMARKED } from "../../model/chart.js";
import { indexOf } from "../../model/grid.js";
import { EMPTY_TOKEN, tokenGrid } from "../../model/tokens.js";
import type { Colour, Paint } from "./terminal.js";

/** Not `?`, which is a clue. */
export const OPEN_SIGN = "_";
export const UNPROVED_SIGN = "*";
export const UNCLUED_SIGN = "+";

const GAP = "    ";
const MAX_COLUMNS = 100;

export interface Panel {
  readonly caption: string;
  readonly puzzle: Puzzle;
  /** It may have open cells. */
  readonly ending?: Marks;
  /** These cells are put in brackets. */
  readonly marked?: readonly Cell[];
  readonly unproved?: readonly Cell[];
  /** The land of islands that lack a clue. */
  readonly unclued?: readonly Cell[];
  /** Whether to number the rows and columns. */
  readonly hasRulers?: boolean;
}

interface Drawing {
  readonly lines: readonly string[];
  /** Of every line, not counting colour codes. */
  readonly width: number;
}

/** Boards as lines of text: side by side where they fit, otherwise one below another. */
export function drawBoards(panels: readonly Panel[], paint: Paint): string[] {
  const drawings = panels.map((panel) => drawPanel(panel, paint));
  if (drawings.reduce((sum, { width }) => sum + width + GAP.length, 0) > MAX_COLUMNS) {
    return drawings.flatMap(({ lines }) => lines.map((line) => line.trimEnd()));
  }
  const height = Math.max(...drawings.map(({ lines }) => lines.length));
  return Array.from({ length: height }, (_, row) =>
    drawings
      .map(({ lines, width }) => lines[row] ?? " ".repeat(width))
      .join(GAP)
      .trimEnd(),
  );
}

function drawPanel(panel: Panel, paint: Paint): Drawing {
  const { caption, puzzle, ending, marked = [], unproved = [], unclued = [], hasRulers } = panel;
  const tokens = tokenGrid(puzzle);
  const tokenWidth = Math.max(
    hasRulers ? `${puzzle.width}`.length - 1 : 1,
    ...tokens.flat().map((token) => token.length),
  );
  const [markedIndices, unprovedIndices, uncluedIndices] = [marked, unproved, unclued].map(
    (cells) => new Set(cells.map((cell) => indexOf(puzzle, cell))),
  );
  const signOf = (token: string, cell: Cell): [string, Colour] => {
    const mark = ending?.[cell.row][cell.col];
    if (mark === SEA) return [SEA, "cyan"];
    if (token !== EMPTY_TOKEN) return [token, "bold"];
    if (unprovedIndices.has(indexOf(puzzle, cell))) return [UNPROVED_SIGN, "yellow"];
    if (uncluedIndices.has(indexOf(puzzle, cell))) return [UNCLUED_SIGN, "yellow"];
    return [mark === UNMARKED ? OPEN_SIGN : token, "dim"];
  };
  const drawCell = (token: string, cell: Cell): string => {
    const [sign, colour] = signOf(token, cell);
    const text = sign.padStart(tokenWidth);
    return markedIndices.has(indexOf(puzzle, cell)) ? paint("red", `[${text}]`) : ` ${paint(colour, text)} `;
  };
  const margin = hasRulers ? `${puzzle.height}`.length + 1 : 0;
  const boardWidth = margin + puzzle.width * (tokenWidth + 2);
  const width = Math.max(boardWidth, caption.length + 1);
  const labelOf = (row: number): string => (hasRulers ? paint("dim", `${row + 1} `.padStart(margin)) : "");
  const rows = tokens.map(
    (line, row) => labelOf(row) + line.map((token, col) => drawCell(token, { row, col })).join(""),
  );
  const ruler = tokens[0].map((_, col) => `${col + 1} `.padStart(tokenWidth + 2)).join("");
  if (hasRulers) rows.unshift(paint("dim", ruler.padStart(boardWidth)));
  const heading = caption === "" ? [] : [` ${caption}`.padEnd(width)];
  return { lines: [...heading, ...rows.map((row) => row + " ".repeat(width - boardWidth))], width };
}
