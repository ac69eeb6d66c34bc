import { GRADES } from "../../../model/chart.js";
import { type Chain, chainIn } from "../chain.js";
import { firstFault } from "../faults.js";
import { copyOf, findAgain, type Move, make, movesOf, settle } from "../moves.js";
import type { FamilyBoard, Technique, TrialContext } from "../reasoning.js";
import { TRIALS } from "../trials/index.js";
import { type RunOptions, run, techniquesOf } from "./run.js";

export type WalkOptions = Pick<RunOptions, "upTo" | "context" | "watchful">;

/** With more open cells than this, finding the best order of the steps would cost more than finding the steps. */
export const SMALL_BOARD = 400;

function rankOf({ tier }: Technique): number {
  return GRADES.indexOf(tier);
}

/** Those that are used up after each of a technique's moves, which often leaves no need for its next. */
function easierThan(board: FamilyBoard, technique: Technique): readonly Technique[] {
  const { techniques } = board.reasoning;
  const rank = rankOf(technique) - (board.openCount > SMALL_BOARD ? 1 : 0);
  return techniques.filter((other) => rankOf(other) < rank || (rank > 1 && TRIALS.includes(technique)));
}

/** First the moves after which routine goes furthest, so that few hard steps are needed. */
function bestFirst(board: FamilyBoard, moves: Move[], context: TrialContext): Move[] {
  if (moves.length < 2 || moves[0].technique.tier === "easy" || board.openCount > SMALL_BOARD) return moves;
  const upTo = moves[0].technique.tier === "medium" ? "easy" : "medium";
  const copy = copyOf(board);
  const outcomes = moves.map((move) => {
    copy.copyFrom(board);
    make(copy, [move]);
    run(copy, { upTo, context });
    return { move, open: copy.openCount };
  });
  return outcomes.sort((a, b) => a.open - b.open).map(({ move }) => move);
}

function* walkWith(board: FamilyBoard, techniques: readonly Technique[], options: WalkOptions): Generator<Move> {
  const { context, watchful } = options;
  let faultless = 0;
  for (let index = 0; index < techniques.length && board.openCount > 0; ) {
    const technique = techniques[index++];
    if (technique.tier !== "easy" && board.version !== faultless) {
      if (firstFault(board)) return;
      faultless = board.version;
    }
    const moves = movesOf(board, technique, context);
    if (moves.length === 0) continue;
    const easier = easierThan(board, technique);
    if (technique.hasIndependentMoves && easier.length === 0 && !watchful) {
      // This spares a look at the whole board for each.
      for (const move of moves) {
        yield move;
        settle(board, move);
      }
      board.survey();
      index = 0;
      continue;
    }
    for (const planned of bestFirst(board, moves, context)) {
      context.checkTime();
      const move = findAgain(board, planned);
      if (!move) continue;
      yield move;
      make(board, [move]);
      yield* walkWith(board, easier, options);
      index = 0;
    }
  }
}

/**
 * Solves a move at a time, as a reader follows it, until the board is full, a fault shows or the techniques give out.
 * Each move is found on the board as it then stands, and is made only once the caller has seen it.
 */
export function* walk(board: FamilyBoard, options: WalkOptions): Generator<Move> {
  const { upTo, context, watchful } = options;
  board.checkTime = context.checkTime;
  const techniques = techniquesOf(board.reasoning).filter((technique) => rankOf(technique) <= GRADES.indexOf(upTo));
  for (const move of walkWith(board, techniques, options)) {
    if (watchful && firstFault(board)) return;
    yield move;
  }
}

/** How a position leads to a broken rule, if it does. */
export function walkToFault(start: FamilyBoard, options: WalkOptions): Chain | undefined {
  const board = copyOf(start);
  // Moves that are made after the fault has shown do no harm: the chain leaves them out.
  const moves = [...walk(board, { ...options, watchful: start.openCount <= SMALL_BOARD })];
  return firstFault(board) && chainIn(start, moves);
}
