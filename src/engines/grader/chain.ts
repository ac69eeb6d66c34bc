import { brokenRuleOf, firstFault, isBroken } from "./faults.js";
import { cellsOf, copyOf, findAgain, type Inference, infer, type Move, make, partOf } from "./moves.js";
import type { BrokenRule, FamilyBoard } from "./reasoning.js";

/** Steps that lead to a broken rule. Each holds on the board as those before it leave it, with no other mark. */
export interface Chain {
  readonly links: readonly Inference[];
  readonly end: BrokenRule;
}

/** Shortening costs the square of a chain's length, and nobody would read one as long as this. */
const MOST_SHORTENED = 60;

/** Works back from the broken rule, and drops every move and cell without which the rest still get there. */
function shorten(start: FamilyBoard, moves: readonly Move[]): Move[] {
  const board = copyOf(start);
  const breaksRule = (untouched: number, rest: readonly Move[]): boolean => {
    board.copyFrom(start);
    make(board, moves.slice(0, untouched));
    for (const move of rest) {
      const part = findAgain(board, move);
      if (part) make(board, [part]);
    }
    return isBroken(board);
  };
  const kept: Move[] = [];
  let untouched = moves.length;
  // Most moves play no part, so they are dropped in runs that double in length.
  for (let run = 1; untouched > 0 && kept.length < MOST_SHORTENED; ) {
    const fewer = Math.max(0, untouched - run);
    if (breaksRule(fewer, kept)) [untouched, run] = [fewer, 2 * run];
    else if (run > 1) run = 1;
    else {
      let needed = moves[--untouched];
      for (const cell of cellsOf(needed)) {
        const less = partOf(needed, (other) => other !== cell);
        if (cellsOf(less).length > 0 && breaksRule(untouched, [less, ...kept])) needed = less;
      }
      kept.unshift(needed);
    }
  }
  return [...moves.slice(0, untouched), ...kept];
}

/** The chain within some moves that were made one after another from `start`, and left a fault. */
export function chainIn(start: FamilyBoard, moves: readonly Move[]): Chain {
  const board = copyOf(start);
  const links: Inference[] = [];
  let found = firstFault(board);
  for (const move of shorten(start, moves)) {
    if (found) break;
    const part = findAgain(board, move);
    if (!part) continue;
    links.push(infer(board, part));
    make(board, [part]);
    found = firstFault(board);
  }
  if (!found) throw new Error("A chain's moves no longer break a rule.");
  return { links, end: brokenRuleOf(board, found) };
}
