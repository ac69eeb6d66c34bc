import { findDrownedClues } from "../engines/checker/ending.js";
import { brokenRuleOf } from "../engines/grader/faults.js";
import type { FamilyBoard } from "../engines/grader/reasoning.js";
import { walk } from "../engines/grader/rounds/walk.js";
import { stepsOf, tellBrokenRule } from "../engines/grader/telling/steps.js";
import { inTerms } from "../engines/grader/words.js";
import { type Cell, type Ending, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../model/chart.js";
import { allCells, cellName } from "../model/grid.js";
import { SkerryError, type Violation } from "../model/problem.js";
import { checkEnding, requireWellFormed } from "./check.js";
import type { Step } from "./explain.js";
import { boardOf } from "./grade.js";
import { explainingContext, type GradeOptions } from "./trial-context.js";

export type Hint = Step & { readonly kind: "correction" | "step" };

function markedBoard(puzzle: Puzzle, marks: Marks): FamilyBoard {
  requireWellFormed(puzzle);
  const { width, height } = puzzle;
  const fits = (row: string): boolean => typeof row === "string" && row.length === width && /^[#.?]*$/.test(row);
  if (Array.isArray(marks) && marks.length === height && marks.every(fits)) return boardOf(puzzle, marks);
  throw new SkerryError("bad-marks", `Marks must be ${height} rows of ${width} cells, each "#", "." or "?".`);
}

/** The rules that a player's marks already break. The solution plays no part, so a wrong mark may go unreported. */
export function findMistakes(puzzle: Puzzle, marks: Marks): Violation[] {
  return mistakesOn(markedBoard(puzzle, marks), marks);
}

function mistakesOn(board: FamilyBoard, marks: Marks): Violation[] {
  const mistakes = board.reasoning.mistakes.flatMap((fault) => {
    const anchors: number[] = [];
    fault.find(board, anchors);
    return anchors.map((anchor) => {
      const { text, cells } = tellBrokenRule(board, brokenRuleOf(board, { fault, anchor }));
      return { code: fault.code, message: text, cells };
    });
  });
  const drowned = findDrownedClues(board.puzzle, marks).map((clue) => ({
    ...clue,
    message: inTerms(board.reasoning.terms, clue.message),
  }));
  return [...drowned, ...mistakes];
}

/** Clues count as land whether marked or not. Where land marks are only notes, so does every other unmarked cell. */
export function isSolved(puzzle: Puzzle, marks: Marks): boolean {
  const board = markedBoard(puzzle, marks);
  if (board.openCount > 0 && !board.reasoning.landMarksAreNotes) return false;
  const ending = marks.map((row) => row.replaceAll(UNMARKED, LAND));
  return checkEnding(puzzle, ending).length === 0;
}

/** Wrong sea comes before wrong land, and a mark that is part of a visible mistake before one that is not. */
function correctionOf(board: FamilyBoard, marks: Marks, solution: Ending): Hint | undefined {
  const wrong = allCells(board.puzzle).filter(
    ({ row, col }) => marks[row][col] !== UNMARKED && marks[row][col] !== solution[row][col],
  );
  if (wrong.length === 0) return undefined;
  const wrongSea = wrong.filter(({ row, col }) => marks[row][col] === SEA);
  const candidates = wrongSea.length > 0 ? wrongSea : wrong;
  const mistakes = mistakesOn(board, marks);
  const firstAt = new Map(mistakes.toReversed().flatMap((each) => each.cells.map((at) => [board.indexOf(at), each])));
  const mistakeAt = (at: Cell): Violation | undefined => firstAt.get(board.indexOf(at));
  const cell = candidates.find(mistakeAt) ?? candidates[0];
  const mistake = mistakeAt(cell);
  const [marked, state] = wrongSea.length > 0 ? (["sea", "land"] as const) : (["land", "sea"] as const);
  const { terms } = board.reasoning;
  const correction = `The mark at ${cellName(cell)} is wrong: that cell is ${terms[state]}, not ${terms[marked]}.`;
  return {
    kind: "correction",
    technique: "correction",
    text: mistake ? `${mistake.message} ${correction}` : correction,
    cells: [{ ...cell, state }],
    restsOn: mistake?.cells.filter(({ row, col }) => row !== cell.row || col !== cell.col) ?? [],
  };
}

/**
 * Corrects one wrong mark if there is one, and otherwise gives the easiest next step. A solved board gets no hint.
 * A stored solution that obeys the rules is taken to be the only one; without it, this throws as `gradePuzzle` does.
 */
export function hint(
  chart: Puzzle & { readonly solution?: Ending },
  marks: Marks,
  options: GradeOptions = {},
): Hint | undefined {
  if (isSolved(chart, marks)) return undefined;
  const stored = chart.solution && checkEnding(chart, chart.solution).length === 0 ? chart.solution : undefined;
  const context = explainingContext(chart, options, stored);
  const board = boardOf(chart, marks);
  board.checkTime = context.checkTime;
  const correction = correctionOf(board, marks, context.solution());
  if (correction) return correction;
  const [step] = stepsOf(board, walk(board, { upTo: "expert", context }));
  return step && { kind: "step", ...step };
}
