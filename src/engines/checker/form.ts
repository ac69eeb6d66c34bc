import { type Clue, MAX_SIDE, numberOn, type Puzzle } from "../../model/chart.js";
import type { Code } from "../../model/codes.js";
import { cellName, DIRECTIONS, indexOf, isOnBoard } from "../../model/grid.js";
import type { Problem } from "../../model/problem.js";
import type { Rules } from "./rules.js";

/** What keeps a puzzle from being well formed. Having no solution is not such a flaw. */
export function findFormFlaws(rules: Rules, puzzle: Puzzle): Problem[] {
  if (!isSide(puzzle.width) || !isSide(puzzle.height)) {
    const message = `The board is ${puzzle.width}x${puzzle.height}, but each side must be from 1 to ${MAX_SIDE}.`;
    return [{ code: "bad-size", message }];
  }
  const flaws: Problem[] = [];
  const taken = new Set<number>();
  for (const clue of puzzle.clues) {
    const flaw = clueFlaw(rules, puzzle, clue, taken);
    if (!flaw) continue;
    const cells = [{ row: clue.row, col: clue.col }];
    flaws.push({ code: flaw.code, message: `The clue at ${cellName(clue)} ${flaw.fault}.`, cells });
  }
  return flaws;
}

function isSide(length: number): boolean {
  return Number.isInteger(length) && length >= 1 && length <= MAX_SIDE;
}

function clueFlaw(
  rules: Rules,
  puzzle: Puzzle,
  clue: Clue,
  taken: Set<number>,
): { code: Code; fault: string } | undefined {
  if (!Number.isInteger(clue.row) || !Number.isInteger(clue.col) || !isOnBoard(puzzle, clue)) {
    return { code: "clue-off-board", fault: `is off the ${puzzle.width}x${puzzle.height} board` };
  }
  if (taken.has(indexOf(puzzle, clue))) return { code: "clue-repeated", fault: "shares its cell with another" };
  taken.add(indexOf(puzzle, clue));
  if (!rules.clueTypes.includes(clue.type)) {
    return { code: "foreign-clue", fault: `is of type "${clue.type}", which ${puzzle.family} does not have` };
  }
  const value = numberOn(clue);
  if ((clue.type === "number" || value !== undefined) && !(Number.isInteger(value) && Number(value) >= 1)) {
    return { code: "bad-number", fault: `is ${value}, but a number must be whole and at least 1` };
  }
  if (clue.type === "arrow" && !DIRECTIONS.includes(clue.direction)) {
    return { code: "bad-direction", fault: "must point up, right, down or left" };
  }
  return undefined;
}
