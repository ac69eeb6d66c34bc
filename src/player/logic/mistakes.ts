import {
  checkEnding,
  findMistakes,
  type Game,
  LAND,
  type Marks,
  type Puzzle,
  UNMARKED,
  type Violation,
} from "../../index.js";
import { markAt, sameCell } from "../../page/data/marks.js";
import { countOf } from "../../page/words.js";

/** Areas that the sea has closed off, and that would be wrong as islands if the player left them white. */
function findWrongAreas(puzzle: Puzzle, marks: Marks): Violation[] {
  const ending = marks.map((row) => row.replaceAll(UNMARKED, LAND));
  const whiteCells = ending.join("").split(LAND).length - 1;
  return checkEnding(puzzle, ending).flatMap(({ code, cells }) => {
    if ((code !== "no-number" && code !== "wrong-area") || cells.length === whiteCells) return [];
    const clue = puzzle.clues.find((candidate) => cells.some((cell) => sameCell(cell, candidate)));
    const area = `The white area at r${cells[0].row + 1}c${cells[0].col + 1} is closed off`;
    const number = clue?.type === "number" ? `, but its number is ${clue.value}` : " and no number";
    return [{ code, cells, message: `${area} with ${countOf(cells.length, "cell")}${number}.` }];
  });
}

/** What the page shows as mistakes. The solution plays no part. */
export function mistakesOn(puzzle: Puzzle, game: Game, marks: Marks): Violation[] {
  const broken = findMistakes(puzzle, marks);
  if (!game.checksWhiteAreas) return broken;
  const named = broken.flatMap(({ cells }) => cells).filter((cell) => markAt(marks, cell) === LAND);
  const isNew = ({ cells }: Violation): boolean => !cells.some((cell) => named.some((other) => sameCell(cell, other)));
  return [...broken, ...findWrongAreas(puzzle, marks).filter(isNew)];
}
