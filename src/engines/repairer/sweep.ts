import type { Cell } from "../../model/chart.js";
import { type Changes, SLIP } from "./draft.js";
import { cellsByNearness, type Move, movesAt } from "./moves.js";
import type { Search, Shortlist } from "./shortlist.js";

const MOST_EFFORT = 8;

/**
 * Tries edits alone and together, the likeliest slips of the hand first, and among equals those nearest to `trouble`.
 * It needs no solution to start from, and it comes to every single edit early.
 */
export function* sweep(shortlist: Shortlist, trouble: readonly Cell[]): Search {
  const { draft } = shortlist.request;
  const cells = cellsByNearness(draft.puzzle, trouble).map(({ cell }) => cell);
  const moves = movesAt(shortlist.request, new Map(), cells).sort((a, b) => a.effort - b.effort);

  /** Every way to spend exactly `effort` on moves that come before `end`. */
  function* spend(changes: Changes, effort: number, end: number): Search {
    if (effort === 0) {
      if (shortlist.isNew(changes)) yield* shortlist.attempt(changes);
      return;
    }
    for (let place = 0; place < end && moves[place].effort <= effort; place++) {
      const left = effort - moves[place].effort;
      if (left > 0 && left < SLIP) continue;
      if (changes.size + moves[place].edit.length + Math.sign(left) > shortlist.ceiling) continue;
      if (!overlaps(changes, moves[place])) yield* spend(new Map([...changes, ...moves[place].edit]), left, place);
    }
  }

  for (let effort = SLIP; effort <= MOST_EFFORT; effort++) yield* spend(new Map(), effort, moves.length);
}

function overlaps(changes: Changes, { edit }: Move): boolean {
  return edit.some(([index]) => changes.has(index));
}
