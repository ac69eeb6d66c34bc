// A reading that rests on a guess is warned of. If what it gives cannot be a chart, the guess was wrong, and it is refused.
import type { Family } from "../../families/family.js";
import { numberOn, type Puzzle } from "../../model/chart.js";
import { drawEnding, indexOf, islandsOf, sizeName } from "../../model/grid.js";
import { SkerryError } from "../../model/problem.js";
import { EMPTY_TOKEN, puzzleToRows } from "../../model/tokens.js";
import type { Collector } from "../reading.js";
import { type Grid, statesSize } from "./heading.js";
import { BLANK, type Row } from "./row.js";

type Board = Omit<Puzzle, "family">;

export const PLAIN_FORM = "Write one row a line, with spaces between the cells and . for an empty one.";

const DIVIDER = /^[-_–—−]{3,}$/;
const NUMBER = /^[1-9]\d{2,}$/;
const SHORT_DATE = /^\d\d(?:[-.]\d\d?){1,2}$|^\d{4}-\d+$/;

/** Fewer numbers side by side than this may be a slip in a draft. */
const MIN_CROWD = 4;
const SHOWN = { rows: 5, characters: 40 };

/** Refuses a board that cannot be a chart, unless its grid can be read in no other way. */
export function refuseMisreading(grid: Grid, board: Board, family: Family | undefined, collector: Collector): void {
  const { heading, rows } = grid;
  if (statesSize(heading) && !heading.size?.isGuess) return;
  const isGuess = collector.hasFreshWarning || !rows.some(hasEmptyCell) || hasSplitDigits(rows, collector);
  const isPlain = !isGuess && rows.every(({ isRun, cells }) => !isRun && cells.every(({ token }) => token !== BLANK));
  const isFragment = !isPlain && !statesSize(heading) && !collector.options.lines && isSliver(board);
  const cause = isFragment ? "it is only a fragment" : isGuess && findAbsurdity(board, family);
  if (!cause) return;
  collector.dropFreshWarnings();
  const message = `This was read as the ${sizeName(board)} grid "${excerptOf(board)}", which cannot be a chart: ${cause}.`;
  throw new SkerryError("not-a-chart", `${message} ${PLAIN_FORM}`, collector.at(rows[0].line));
}

/** Why no setter would have meant these clues, if none would. */
export function findAbsurdity(board: Board, family?: Family): string | undefined {
  const numbered = board.clues.filter((clue) => numberOn(clue));
  const places = new Set(numbered.map((clue) => indexOf(board, clue)));
  const groups = islandsOf(drawEnding(board, (row, col) => places.has(indexOf(board, { row, col }))));
  const mostTogether = !family || family.exchange.numbersMayTouch ? 2 : 1;
  const crowd = groups.filter((group) => group.length > mostTogether).flat().length;
  if (crowd >= MIN_CROWD && 2 * crowd > numbered.length) return "its numbers stand side by side all over";
  const land = numbered.reduce((sum, clue) => sum + (numberOn(clue) ?? 0), 0);
  return land > board.width * board.height ? `its numbers ask for ${land} cells of land` : undefined;
}

function isSliver({ width, height }: Board): boolean {
  return width === 1 || height === 1;
}

/** Where only 0 stands for an empty cell, any table of numbers passes for a grid. */
function hasEmptyCell({ cells }: Row): boolean {
  return cells.some(({ token }) => token === EMPTY_TOKEN || token === BLANK);
}

function hasSplitDigits(rows: readonly Row[], { options }: Collector): boolean {
  return !options.digits && rows.some((row) => row.isRun && /\d\d/.test(textOf(row)));
}

function excerptOf(board: Board): string {
  const rows = puzzleToRows(board).map((row) =>
    row.length > SHOWN.characters ? `${row.slice(0, SHOWN.characters)}…` : row,
  );
  return (rows.length > SHOWN.rows ? [...rows.slice(0, SHOWN.rows), "…"] : rows).join(" / ");
}

export function warnOfOddRow(rows: readonly Row[], collector: Collector): void {
  const odd = findStranger(rows) ?? findMarkdownRule(rows);
  const message = "This line was read as a row of the grid. If it is a title or a divider, put // before it.";
  if (odd) collector.warn("odd-row", message, collector.at(odd.line));
}

function textOf({ cells }: Row): string {
  return cells.map(({ text }) => text || EMPTY_TOKEN).join("");
}

/** A line of dashes, or a number or a date at the top, where the other rows have dots or blanks for empty cells. */
function findStranger(rows: readonly Row[]): Row | undefined {
  const [top, ...rest] = rows.map(textOf);
  if (![top, ...rest].some((text) => text.includes(EMPTY_TOKEN))) return undefined;
  const isNumber = NUMBER.test(top) || (SHORT_DATE.test(top) && !rest.some((text) => /[-0]/.test(text)));
  return rows[0].isRun && isNumber ? rows[0] : rows.find((row) => DIVIDER.test(textOf(row)));
}

/** In a table whose empty cells are dashes, a second row of nothing else, unless it makes the grid square. */
function findMarkdownRule(rows: readonly Row[]): Row | undefined {
  const [, second] = rows;
  if (!second?.hasBars || second.isRun || second.cells.length === rows.length) return undefined;
  return /^-+$/.test(textOf(second)) ? second : undefined;
}
