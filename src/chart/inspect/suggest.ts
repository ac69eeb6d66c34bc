import type { Draft } from "../../engines/repairer/draft.js";
import { type Move, movesAt } from "../../engines/repairer/moves.js";
import type { Family } from "../../families/family.js";
import { editsOf } from "../../families/registry.js";
import type { Cell, Difficulty, Puzzle } from "../../model/chart.js";
import { cellAt, cellName } from "../../model/grid.js";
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

export interface SuggestionRequest {
  /** As the draft is read: open or not. */
  readonly family: Family;
  readonly draft: Draft;
  /** Where an edit could help, the likeliest first. */
  readonly cells: readonly Cell[];
  /** An edit must leave no more than this many cells open. */
  readonly mostOpen: number;
  readonly maxCount: number;
}

interface Weighed extends Move {
  readonly openCells: number;
}

/** The single edits that leave the fewest cells open and, of those that tie, the slightest. */
export function suggestEdits(
  request: SuggestionRequest,
  deadline: Deadline,
): Pick<Inspection, "suggestions" | "suggestionsAreExact"> {
  const { draft, cells } = request;
  const weighing = deadline.share(WEIGHING_SHARE);
  const best: Weighed[] = [];
  let waiting = movesAt(
    { draft, family: { edits: editsOf(draft.puzzle.family) } },
    new Map(),
    cells.slice(0, MOST_CELLS),
  );
  waiting.sort((a, b) => a.effort - b.effort);
  for (let round = 0; round < ROUNDS; round++) {
    const work = FIRST_WORK * WORK_GROWTH ** round;
    waiting = waiting.filter((move) => weighing.isPast || !weigh(request, move, best, work, weighing));
  }
  return {
    suggestions: best.map((move, place) => describe(request, move, deadline.share(1 / (best.length - place)))),
    suggestionsAreExact: waiting.length === 0 && (cells.length <= MOST_CELLS || request.mostOpen < 0),
  };
}

function puzzleAfter(draft: Draft, { edit }: Move): Puzzle {
  return draft.puzzleWith(new Map(edit));
}

/** Gives a move its place among the best, if it earns one. Returns false if this much work cannot tell. */
function weigh(request: SuggestionRequest, move: Move, best: Weighed[], work: number, deadline: Deadline): boolean {
  const last = best.at(MOST_SUGGESTIONS - 1);
  const mostOpen = last ? last.openCells - (move.effort < last.effort ? 0 : 1) : request.mostOpen;
  if (mostOpen < 0) return true;
  const census = new Census(request.family, puzzleAfter(request.draft, move), deadline, work);
  census.gather(2, deadline);
  census.settle(deadline, mostOpen);
  census.close();
  if (census.status === "none" || census.openCount > mostOpen) return true;
  if (!census.isSettled) return false;
  best.push({ ...move, openCells: census.openCount });
  best.sort((a, b) => a.openCells - b.openCells || a.effort - b.effort).splice(MOST_SUGGESTIONS);
  return true;
}

function describe({ family, draft, maxCount }: SuggestionRequest, move: Weighed, deadline: Deadline): Suggestion {
  const puzzle = puzzleAfter(draft, move);
  const census = new Census(family, puzzle, deadline);
  census.gather(maxCount + 1, deadline);
  census.close();
  const edits = move.edit.map(([index, after]) => ({
    ...cellAt(puzzle, index),
    before: draft.contentAt(index),
    after,
  }));
  const { openCells } = move;
  const { count, countIsExact } = census.countUpTo(maxCount);
  const outcome =
    openCells === 0
      ? ({ status: "unique", count: 1, countIsExact: true } as const)
      : ({ status: "multiple", count: Math.max(count, Math.min(2, maxCount)), countIsExact } as const);
  return { edits, text: tell(edits), openCells, ...outcome, difficulty: gradeDraft(puzzle, census, deadline) };
}

function tell([{ before, after, ...cell }, target]: readonly ClueEdit[]): string {
  const written = after ? tokenOf(after) : "";
  if (!before) return `Put ${written} at ${cellName(cell)}`;
  const clue = `the ${tokenOf(before)} at ${cellName(cell)}`;
  if (target) return `Move ${clue} to ${cellName(target)}`;
  return after ? `Change ${clue} to ${written}` : `Remove ${clue}`;
}

/** If an open draft's only ending needs no more clues, it is the finished chart's only one too. */
export function gradeDraft(puzzle: Puzzle, { status, solutions }: Census, deadline: Deadline): Difficulty | null {
  if (status !== "unique" || checkEnding(puzzle, solutions[0]).length > 0) return null;
  return inTime(() => difficultyOf(gradeSolved(puzzle, solutions[0], deadline.rest()))) ?? null;
}
