import { islandsWithClues } from "../../engines/checker/ending.js";
import type { Draft } from "../../engines/repairer/draft.js";
import { type Move, movesAt } from "../../engines/repairer/moves.js";
import type { Family } from "../../families/family.js";
import { editsOf, familyOf } from "../../families/registry.js";
import { type Cell, type Difficulty, type Ending, type Puzzle, SEA } from "../../model/chart.js";
import { cellAt, cellName, indexOf } from "../../model/grid.js";
import { tokenOf } from "../../model/tokens.js";
import { checkEnding } from "../check.js";
import type { Deadline } from "../deadline.js";
import { inTime } from "../examine.js";
import { difficultyOf, gradeSolved } from "../grade.js";
import type { ClueEdit } from "../repair.js";
import { Census } from "./census.js";
import type { Inspection, Suggestion } from "./inspection.js";

const MOST_SUGGESTIONS = 5;
/** The solver's work on one edit, at first. An edit that needs more waits until all the others have had theirs. */
const FIRST_WORK = 400_000;
const WORK_GROWTH = 10;
const ROUNDS = 3;
/** On a large board there is no time even to list every edit. */
const MOST_CELLS = 400;
/** Of the time, the share for weighing edits. The rest is for counting and grading the best. */
const WEIGHING_SHARE = 0.85;
/** Of that, the share for seeking edits that finish an open draft. */
const FINISHING_SHARE = 0.6;

export interface SuggestionRequest {
  /** As the draft is read: open or not. */
  readonly family: Family;
  readonly isOpen: boolean;
  readonly draft: Draft;
  readonly census: Census;
  /** Where an edit could help, the likeliest first. */
  readonly cells: readonly Cell[];
  readonly maxCount: number;
}

/** What an edit must do: leave no more than `mostOpen` cells open under the rules of `family`. */
interface Aim {
  readonly family: Family;
  readonly mostOpen: number;
}

interface Weighed extends Move {
  readonly family: Family;
  readonly openCells: number;
}

/** The single edits that finish the chart, and then those that leave the fewest cells open. */
export function suggestEdits(
  request: SuggestionRequest,
  deadline: Deadline,
): Pick<Inspection, "suggestions" | "suggestionsAreExact"> {
  const { family, draft, census, cells } = request;
  const finished = familyOf(draft.puzzle.family);
  const weighing = deadline.share(WEIGHING_SHARE);
  const moves = movesFor(request);
  const best: Weighed[] = [];
  let isExact = cells.length <= MOST_CELLS;
  const seek = (among: readonly Move[], aim: Aim, limit: Deadline): void => {
    const found: Weighed[] = [];
    let waiting =
      best.length < MOST_SUGGESTIONS ? among.filter((move) => !best.some(({ edit }) => edit === move.edit)) : [];
    for (let round = 0; round < ROUNDS; round++) {
      const work = FIRST_WORK * WORK_GROWTH ** round;
      waiting = waiting.filter((move) => limit.isPast || !weigh(draft, aim, move, found, work, limit));
    }
    best.push(...found.slice(0, MOST_SUGGESTIONS - best.length));
    isExact &&= waiting.length === 0;
  };
  // An edit may finish a chart that still has several endings as an open draft, so those are sought apart.
  if (family.rules !== finished.rules) seek(moves, { family: finished, mostOpen: 0 }, weighing.share(FINISHING_SHARE));
  const mostOpen = census.found > 0 && census.isSettled ? census.openCount - 1 : Infinity;
  // With no cell open, all that is left is to write the clues that the one ending lacks.
  const helpful = mostOpen < 0 ? moves.filter((move) => isAddition(draft, move)) : moves;
  seek(helpful, { family, mostOpen: Math.max(mostOpen, 0) }, weighing);
  return {
    suggestions: best.map((move, place) => describe(request, move, deadline.share(1 / (best.length - place)))),
    suggestionsAreExact: isExact,
  };
}

function isAddition(draft: Draft, { edit: [[index]] }: Move): boolean {
  return !draft.contentAt(index);
}

/** The slightest first. Where more clues are to come, a new clue is the slightest of all. */
function movesFor({ draft, census, cells, isOpen }: SuggestionRequest): Move[] {
  const edits = editsOf(draft.puzzle.family);
  const { forced, solutions } = census;
  // A new clue only takes endings away from an open draft, so none can stand where they all have sea.
  const hopeful = isOpen ? cells.filter(({ row, col }) => forced[row][col] !== SEA) : cells;
  const nearby = movesAt({ draft, family: { edits } }, new Map(), hopeful.slice(0, MOST_CELLS));
  const all = [...solutions.flatMap((ending) => missingClues(draft, ending)), ...nearby];
  const distinct = new Map(all.map((move) => [JSON.stringify(move.edit), move]));
  return [...distinct.values()]
    .map((move) => (isOpen && isAddition(draft, move) ? { ...move, effort: 0 } : move))
    .sort((a, b) => a.effort - b.effort);
}

/** The clue that would make each island of this ending right, however large its number, on any of its cells. */
function missingClues(draft: Draft, ending: Ending): Move[] {
  const { puzzle } = draft;
  const { rules } = familyOf(puzzle.family);
  const lacking = islandsWithClues(puzzle, ending).filter((island) => rules.checkIsland(island).length > 0);
  return lacking.flatMap(({ cells, clues }) => {
    const free = cells.map((cell) => indexOf(puzzle, cell)).filter((at) => !draft.contentAt(at) && !draft.isLocked(at));
    const face = editsOf(puzzle.family)
      .faces(cells.length)
      .findLast((other) => rules.checkIsland({ cells, clues: [...clues, { ...cells[0], ...other }] }).length === 0);
    return face ? free.slice(0, MOST_CELLS).map((at): Move => ({ edit: [[at, face]], effort: 0 })) : [];
  });
}

function puzzleAfter(draft: Draft, { edit }: Move): Puzzle {
  return draft.puzzleWith(new Map(edit));
}

/** Gives a move its place among the best, if it earns one. Returns false if this much work cannot tell. */
function weigh(draft: Draft, aim: Aim, move: Move, best: Weighed[], work: number, deadline: Deadline): boolean {
  const last = best.at(MOST_SUGGESTIONS - 1);
  const mostOpen = last ? last.openCells - (move.effort < last.effort ? 0 : 1) : aim.mostOpen;
  if (mostOpen < 0) return true;
  const census = new Census(aim.family, puzzleAfter(draft, move), deadline, work);
  census.gather(2, deadline);
  census.settle(deadline, mostOpen);
  census.close();
  if (census.status === "none" || census.openCount > mostOpen) return true;
  if (!census.isSettled) return false;
  best.push({ ...move, family: aim.family, openCells: census.openCount });
  best.sort((a, b) => a.openCells - b.openCells || a.effort - b.effort).splice(MOST_SUGGESTIONS);
  return true;
}

function describe({ draft, maxCount }: SuggestionRequest, move: Weighed, deadline: Deadline): Suggestion {
  const { family, openCells } = move;
  const puzzle = puzzleAfter(draft, move);
  const census = new Census(family, puzzle, deadline);
  census.gather(maxCount + 1, deadline);
  census.close();
  const edits = move.edit.map(([index, after]) => ({
    ...cellAt(puzzle, index),
    before: draft.contentAt(index),
    after,
  }));
  const { count, countIsExact } = census.countUpTo(maxCount);
  const outcome =
    openCells === 0
      ? ({ status: "unique", count: 1, countIsExact: true } as const)
      : ({ status: "multiple", count: Math.max(count, Math.min(2, maxCount)), countIsExact } as const);
  const needsNoClue =
    family.rules === familyOf(puzzle.family).rules || census.solutions.some((ending) => isWhole(puzzle, ending));
  const finishes = openCells === 0 && needsNoClue;
  return {
    edits,
    text: tell(edits),
    finishes,
    openCells,
    ...outcome,
    difficulty: gradeDraft(puzzle, census, deadline),
  };
}

function tell([{ before, after, ...cell }, target]: readonly ClueEdit[]): string {
  const written = after ? tokenOf(after) : "";
  if (!before) return `Put ${written} at ${cellName(cell)}`;
  const clue = `the ${tokenOf(before)} at ${cellName(cell)}`;
  if (target) return `Move ${clue} to ${cellName(target)}`;
  return after ? `Change ${clue} to ${written}` : `Remove ${clue}`;
}

function isWhole(puzzle: Puzzle, ending: Ending): boolean {
  return checkEnding(puzzle, ending).length === 0;
}

/** If an open draft's only ending needs no more clues, it is the finished chart's only one too. */
export function gradeDraft(puzzle: Puzzle, { status, solutions }: Census, deadline: Deadline): Difficulty | null {
  if (status !== "unique" || !isWhole(puzzle, solutions[0])) return null;
  return inTime(() => difficultyOf(gradeSolved(puzzle, solutions[0], deadline.rest()))) ?? null;
}
