import { findDrownedClues } from "../engines/checker/ending.js";
import { brokenRuleOf } from "../engines/grader/faults.js";
import { infer } from "../engines/grader/moves.js";
import type { FamilyBoard } from "../engines/grader/reasoning.js";
import { toBreach, toStep } from "../engines/grader/telling/steps.js";
import { walk } from "../engines/grader/telling/walk.js";
import { Wording } from "../engines/grader/words.js";
import { formatMessage, type LanguageOptions, reworded, sentenceOf } from "../messages/format.js";
import { type Cell, type Ending, LAND, type Marks, type Puzzle, SEA, UNMARKED } from "../model/chart.js";
import { allCells, cellName } from "../model/grid.js";
import type { Catalogue, Message } from "../model/message.js";
import { SkerryError, type Violation } from "../model/problem.js";
import { checkEnding, requireWellFormed } from "./check.js";
import type { Step } from "./explain.js";
import { boardOf } from "./grade.js";
import { explainingContext, type GradeOptions } from "./trial-context.js";

/** A rule that a player's marks break. Its `message` is the pattern of its `key`, filled in with its `args`. */
export type Mistake = Violation & Message;

export interface Hint extends Step {
  readonly kind: "correction" | "step";
  /** For a correction: the mistake that the wrong mark is part of, if it shows. */
  readonly mistake?: Mistake;
  /** From a path: the player's marks that are right but come later. The reason is of the board without them. */
  readonly aside?: readonly Cell[];
}

export interface HintOptions extends GradeOptions, LanguageOptions {
  /** The ids of the techniques that the player knows. Another is used only where these find nothing. */
  readonly techniques?: readonly string[];
}

function markedBoard(puzzle: Puzzle, marks: Marks): FamilyBoard {
  requireWellFormed(puzzle);
  const { width, height } = puzzle;
  const fits = (row: string): boolean => typeof row === "string" && row.length === width && /^[#.?]*$/.test(row);
  if (Array.isArray(marks) && marks.length === height && marks.every(fits)) return boardOf(puzzle, marks);
  throw new SkerryError("bad-marks", `Marks must be ${height} rows of ${width} cells, each "#", "." or "?".`);
}

/** The rules that a player's marks already break. The solution plays no part, so a wrong mark may go unreported. */
export function findMistakes(puzzle: Puzzle, marks: Marks, { messages }: LanguageOptions = {}): Mistake[] {
  return mistakesOn(markedBoard(puzzle, marks), marks, messages);
}

function mistakesOn(board: FamilyBoard, marks: Marks, messages?: Catalogue): Mistake[] {
  const { puzzle } = board;
  const drowned = findDrownedClues(puzzle, marks).map(({ code, cells }) => ({
    code,
    breach: { ...sentenceOf(`${puzzle.family}.fault.clue-in-sea`, { cell: cellName(cells[0]) }), cells },
  }));
  const shown = board.reasoning.mistakes.flatMap((fault) => {
    const anchors: number[] = [];
    fault.find(board, anchors);
    return anchors.map((anchor) => ({
      code: fault.code,
      breach: toBreach(board, brokenRuleOf(board, { fault, anchor })),
    }));
  });
  return [...drowned, ...shown].map(({ code, breach: { message, cells } }) => ({
    code,
    message: formatMessage(message, messages),
    ...message,
    cells,
  }));
}

/** Clues count as land whether marked or not. Where land marks are only notes, so does every other unmarked cell. */
export function isSolved(puzzle: Puzzle, marks: Marks): boolean {
  const board = markedBoard(puzzle, marks);
  if (board.openCount > 0 && !board.reasoning.landMarksAreNotes) return false;
  const ending = marks.map((row) => row.replaceAll(UNMARKED, LAND));
  return checkEnding(puzzle, ending).length === 0;
}

/** Wrong sea comes before wrong land, and a mark that is part of a visible mistake before one that is not. */
function correctionOf(board: FamilyBoard, marks: Marks, solution: Ending, messages?: Catalogue): Hint | undefined {
  const wrong = allCells(board.puzzle).filter(
    ({ row, col }) => marks[row][col] !== UNMARKED && marks[row][col] !== solution[row][col],
  );
  if (wrong.length === 0) return undefined;
  const wrongSea = wrong.filter(({ row, col }) => marks[row][col] === SEA);
  const candidates = wrongSea.length > 0 ? wrongSea : wrong;
  const mistakes = mistakesOn(board, marks, messages);
  const firstAt = new Map(mistakes.toReversed().flatMap((each) => each.cells.map((at) => [board.indexOf(at), each])));
  const mistakeAt = (at: Cell): Mistake | undefined => firstAt.get(board.indexOf(at));
  const cell = candidates.find(mistakeAt) ?? candidates[0];
  const mistake = mistakeAt(cell);
  const state = wrongSea.length > 0 ? "land" : "sea";
  const settled = new Wording(board).conclusion({ land: [], sea: [], [state]: [board.indexOf(cell)] });
  return {
    kind: "correction",
    technique: "correction",
    ...sentenceOf(`${board.puzzle.family}.correction`, settled, messages),
    cells: [{ ...cell, state }],
    restsOn: mistake?.cells.filter(({ row, col }) => row !== cell.row || col !== cell.col) ?? [],
    ...(mistake && { mistake }),
  };
}

/**
 * Corrects one wrong mark if there is one, and otherwise gives the easiest next step. A solved board gets no hint.
 * A stored solution that obeys the rules is taken to be the only one; without it, this throws as `gradePuzzle` does.
 */
export function hint(
  chart: Puzzle & { readonly solution?: Ending },
  marks: Marks,
  options: HintOptions = {},
): Hint | undefined {
  if (isSolved(chart, marks)) return undefined;
  const stored = chart.solution && checkEnding(chart, chart.solution).length === 0 ? chart.solution : undefined;
  const context = explainingContext(chart, options, stored);
  const board = boardOf(chart, marks);
  board.checkTime = context.checkTime;
  const correction = correctionOf(board, marks, context.solution(), options.messages);
  if (correction) return correction;
  context.mayGiveUp = true;
  const [familiar] = options.techniques ? walk(board, { upTo: "expert", allowed: options.techniques, context }) : [];
  const [move] = familiar ? [familiar] : walk(board, { upTo: "expert", context });
  return move && { kind: "step", ...reworded(toStep(board, infer(board, move)), options.messages) };
}
