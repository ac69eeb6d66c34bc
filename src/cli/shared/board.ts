import { type Cell, type Ending, type Puzzle, SEA } from "../../model/chart.js";
import { indexOf } from "../../model/grid.js";
import { EMPTY_TOKEN, tokenGrid } from "../../model/tokens.js";
import type { Paint } from "./terminal.js";

const GAP = "    ";
const MAX_COLUMNS = 100;

export interface Panel {
  readonly caption: string;
  readonly puzzle: Puzzle;
  readonly ending?: Ending;
  /** These cells are put in brackets. */
  readonly marked?: readonly Cell[];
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

function drawPanel({ caption, puzzle, ending, marked = [] }: Panel, paint: Paint): Drawing {
  const tokens = tokenGrid(puzzle);
  const tokenWidth = Math.max(...tokens.flat().map((token) => token.length));
  const markedIndices = new Set(marked.map((cell) => indexOf(puzzle, cell)));
  const drawCell = (token: string, cell: Cell): string => {
    const isSea = ending?.[cell.row][cell.col] === SEA;
    const text = (isSea ? SEA : token).padStart(tokenWidth);
    if (markedIndices.has(indexOf(puzzle, cell))) return paint("red", `[${text}]`);
    return ` ${paint(isSea ? "cyan" : token === EMPTY_TOKEN ? "dim" : "bold", text)} `;
  };
  const boardWidth = puzzle.width * (tokenWidth + 2);
  const width = Math.max(boardWidth, caption.length + 1);
  const rows = tokens.map((line, row) => line.map((token, col) => drawCell(token, { row, col })).join(""));
  const heading = caption === "" ? [] : [` ${caption}`.padEnd(width)];
  return { lines: [...heading, ...rows.map((row) => row + " ".repeat(width - boardWidth))], width };
}
