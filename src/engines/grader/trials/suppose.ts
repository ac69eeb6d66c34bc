import { type Chain, chainIn } from "../chain.js";
import { isBroken } from "../faults.js";
import { copyOf, findAgain, type Move, make, movesOf } from "../moves.js";
import type { FamilyBoard } from "../reasoning.js";
import type { Conclusion } from "../words.js";

/** What a what-if claims: that an assumption starts a chain. */
export interface Supposition extends Chain {
  readonly assumption: Conclusion;
}

export function isSupposition(claim: unknown): claim is Supposition {
  return claim instanceof Object && "assumption" in claim;
}

function consequencesOn(board: FamilyBoard, deep: boolean): Move[] {
  const moves: Move[] = [];
  for (const technique of board.reasoning.techniques) {
    if (technique.triesMarks || (technique.tier === "hard" && (!deep || moves.length > 0))) break;
    moves.push(...movesOf(board, technique));
  }
  return moves;
}

/** Goes as a trial does, but a move at a time. Gives the moves if they end in a broken rule. */
export function follow(start: FamilyBoard, assumption: Conclusion, deep: boolean): Move[] | undefined {
  const board = supposing(start, assumption);
  const made: Move[] = [];
  if (isBroken(board)) return made;
  for (let round = consequencesOn(board, deep); round.length > 0; round = consequencesOn(board, deep)) {
    for (const planned of round) {
      const move = findAgain(board, planned);
      if (!move) continue;
      made.push(move);
      make(board, [move]);
      if (isBroken(board)) return made;
    }
  }
  return undefined;
}

function supposing(board: FamilyBoard, assumption: Conclusion): FamilyBoard {
  const copy = copyOf(board);
  make(copy, [assumption]);
  return copy;
}

export function suppose(board: FamilyBoard, assumption: Conclusion, deep: boolean): Supposition | undefined {
  const moves = follow(board, assumption, deep);
  return moves && { assumption, ...chainIn(supposing(board, assumption), moves) };
}
