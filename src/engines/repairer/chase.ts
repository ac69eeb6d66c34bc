import type { Cell, Puzzle } from "../../model/chart.js";
import { type Changes, FAR, keyOf } from "./draft.js";
import { cellsByNearness, movesAt } from "./moves.js";
import type { Search, Shortlist } from "./shortlist.js";

/** What step-by-step reasoning says of a puzzle with no solution. */
export interface Reasoner {
  /** How many cells it settles before it meets a contradiction or sticks. */
  progress(puzzle: Puzzle): number;
  /** The cells of the contradiction, if it finds one. */
  trouble(puzzle: Puzzle): readonly Cell[];
}

/** How far from a contradiction its cause is looked for. */
const RADIUS = 5;
const MOST_MOVES = 60;
/** An edit must win this share of the board to rank above the candidate that it was made from. */
const SHARE_PER_EDIT = 0.01;
const MOST_WAITING = 500;

/**
 * Mends one contradiction after another, trusting the edits after which reasoning gets furthest. On a large board with
 * several faults there are too many combinations to sweep.
 */
export function* chase(shortlist: Shortlist, reasoner: Reasoner): Search {
  const { draft } = shortlist.request;
  const penalty = SHARE_PER_EDIT * draft.puzzle.width * draft.puzzle.height;
  const met = new Set<string>();
  const waiting: { changes: Changes; score: number }[] = [{ changes: new Map(), score: 0 }];
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    if (next.changes.size >= shortlist.ceiling) continue;
    const near = cellsByNearness(draft.puzzle, reasoner.trouble(draft.puzzleWith(next.changes)));
    const cells = near.filter(({ gap }) => gap <= RADIUS).map(({ cell }) => cell);
    const moves = movesAt(shortlist.request, next.changes, cells).filter(({ effort }) => effort < FAR);
    yield;
    for (const { edit } of moves.sort((a, b) => a.effort - b.effort).slice(0, MOST_MOVES)) {
      const changes = draft.edited(next.changes, edit);
      if (!changes || changes.size > shortlist.ceiling || met.has(keyOf(changes))) continue;
      met.add(keyOf(changes));
      if (yield* shortlist.attempt(changes)) continue;
      waiting.push({ changes, score: reasoner.progress(draft.puzzleWith(changes)) - penalty * changes.size });
    }
    waiting.sort((a, b) => b.score - a.score).splice(MOST_WAITING);
  }
}
