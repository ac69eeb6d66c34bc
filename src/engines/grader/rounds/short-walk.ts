import { copyOf, findAgain, type Move, make } from "../moves.js";
import type { FamilyBoard, TrialContext } from "../reasoning.js";
import { run } from "./run.js";
import { SMALL_BOARD, type WalkOptions, walk } from "./walk.js";

/** Weeding costs the square of this. */
const MOST_WEEDED = 40;

/** Whether these moves, with routine between them, fill the board. */
function suffice(start: FamilyBoard, moves: readonly Move[], context: TrialContext): boolean {
  const board = copyOf(start);
  run(board, { upTo: "medium", context });
  for (const planned of moves) {
    const move = findAgain(board, planned);
    if (!move) continue;
    make(board, [move]);
    run(board, { upTo: "medium", context });
  }
  return board.openCount === 0;
}

function weed(start: FamilyBoard, moves: readonly Move[], context: TrialContext): readonly Move[] {
  // An expert what-if has no limit to its length, and would grow to do the work of whatever went before it.
  if (moves.length > MOST_WEEDED || moves.some(({ technique }) => technique.tier === "expert")) return moves;
  return moves.reduceRight((kept, move) => {
    const others = kept.filter((other) => other !== move);
    return suffice(start, others, context) ? others : kept;
  }, moves);
}

/** As `walk`, but it goes twice, and the second time leaves out the hard moves that turned out to lead nowhere. */
export function* shortWalk(board: FamilyBoard, options: WalkOptions): Generator<Move> {
  const routine = { ...options, upTo: "medium" } as const;
  yield* walk(board, routine);
  if (board.openCount <= SMALL_BOARD) {
    const hard = [...walk(copyOf(board), options)].filter(
      ({ technique }) => technique.tier === "hard" || technique.tier === "expert",
    );
    for (const planned of weed(board, hard, options.context)) {
      const move = findAgain(board, planned);
      if (!move) continue;
      yield move;
      make(board, [move]);
      yield* walk(board, routine);
    }
  }
  yield* walk(board, options);
}
