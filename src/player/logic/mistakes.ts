import {
  type Cell,
  checkEnding,
  findMistakes,
  type Game,
  LAND,
  type Marks,
  type Puzzle,
  SEA,
  UNMARKED,
  type Violation,
} from "../../index.js";
import { markAt, paint, place } from "../../page/data/marks.js";
import { cellName, countOf } from "../../page/words.js";

function comesWithin(steps: number, these: readonly Cell[], those: readonly Cell[]): boolean {
  return these.some((a) => those.some((b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) <= steps));
}

function wouldPool(puzzle: Puzzle, ending: Marks, area: readonly Cell[]): boolean {
  const flooded = checkEnding(puzzle, place(ending, paint(area, SEA)));
  return flooded.some(({ code, cells }) => code === "pool" && comesWithin(0, cells, area));
}

function describeArea({ clues }: Puzzle, cells: readonly Cell[]): string {
  const clue = clues.find((candidate) => comesWithin(0, cells, [candidate]));
  const number = clue?.type === "number" ? `, but its number is ${clue.value}` : " and no number";
  return `The white area at ${cellName(cells[0])} is closed off with ${countOf(cells.length, "cell")}${number}.`;
}

/**
 * Areas that the sea has closed off, and that would be wrong as islands. Right play often leaves one to fill in later,
 * so it shows just after it is closed, when it cannot be filled, and when no other part of the board is left to do.
 */
function findWrongAreas(
  puzzle: Puzzle,
  ending: Marks,
  violations: readonly Violation[],
  lastMove: readonly Cell[],
): Violation[] {
  const whiteCells = ending.join("").split(LAND).length - 1;
  const isAllClosed = violations.every(({ code }) => code !== "many-numbers");
  const isDue = ({ code, cells }: Violation): boolean =>
    isAllClosed || comesWithin(1, cells, lastMove) || (code === "no-number" && wouldPool(puzzle, ending, cells));
  return violations
    .filter(({ code, cells }) => (code === "no-number" || code === "wrong-area") && cells.length < whiteCells)
    .filter(isDue)
    .map(({ code, cells }) => ({ code, cells, message: describeArea(puzzle, cells) }));
}

/** Once every island is right, no white cell is left to join the sea. A lone "?" is an island that is always right. */
function findSplitSea({ clues }: Puzzle, violations: readonly Violation[]): Violation[] {
  const areIslandsRight = violations.every(({ code }) => code === "split-sea" || code === "pool");
  if (!areIslandsRight || (clues.length === 1 && clues[0].type === "unknown")) return [];
  return violations.filter(({ code }) => code === "split-sea");
}

/** What the page shows as mistakes. The solution plays no part. */
export function mistakesOn(puzzle: Puzzle, game: Game, marks: Marks, lastMove: readonly Cell[]): Violation[] {
  const broken = findMistakes(puzzle, marks);
  if (!game.checksWhiteAreas) return broken;
  const ending = marks.map((row) => row.replaceAll(UNMARKED, LAND));
  const violations = checkEnding(puzzle, ending);
  const named = broken.flatMap(({ cells }) => cells).filter((cell) => markAt(marks, cell) === LAND);
  const areas = findWrongAreas(puzzle, ending, violations, lastMove);
  const split = broken.some(({ code }) => code === "split-sea") ? [] : findSplitSea(puzzle, violations);
  return [...broken, ...areas.filter(({ cells }) => !comesWithin(0, cells, named)), ...split];
}
