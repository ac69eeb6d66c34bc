// A whole solve, a step at a time. It has the very what-ifs of the grading: the rounds go ahead to the next one, and a
// walk then catches up with them.

import { OPEN } from "../../../model/cell-state.js";
import type { Grade } from "../../../model/chart.js";
import type { Findings } from "../findings.js";
import { cellsOf, copyOf, findAgain, type Inference, infer, type Move, make, movesIn, partOf } from "../moves.js";
import type { FamilyBoard, TrialContext } from "../reasoning.js";
import { doRoutine, rankOf, SMALL_BOARD } from "../routine.js";
import { run } from "../run.js";
import { TRIALS } from "../trials/index.js";
import { type WalkOptions, walk } from "./walk.js";

/** Weeding costs the square of this. */
const MOST_WEEDED = 40;

/** The harder moves that take `start` to its goal, less those that turn out to lead nowhere. */
function planFor(start: FamilyBoard, options: WalkOptions & { routine: Grade; goal: FamilyBoard }): readonly Move[] {
  if (start.openCount > SMALL_BOARD) return [];
  const { routine, goal } = options;
  const board = copyOf(start);
  const moves: Move[] = [];
  for (doRoutine(board, routine); board.openCount > goal.openCount; doRoutine(board, routine)) {
    const [move] = walk(board, options);
    if (!move) return moves;
    moves.push(move);
    make(board, [move]);
  }
  const suffice = (fewer: readonly Move[]): boolean => {
    board.copyFrom(start);
    doRoutine(board, routine);
    for (const planned of fewer) {
      const move = findAgain(board, planned);
      if (move) make(board, [move]);
      doRoutine(board, routine);
    }
    return board.openCount <= goal.openCount;
  };
  if (moves.length > MOST_WEEDED || moves.length < 2) return moves;
  return moves.reduceRight((kept, move) => {
    const others = kept.filter((other) => other !== move);
    return suffice(others) ? others : kept;
  }, moves);
}

/**
 * More marks can hide an argument, as when they finish the island that it began with. This is the earliest move of the
 * rounds from `start` that the board still lacks, with the reason that it had there, which holds here too.
 */
function missedMove(start: FamilyBoard, board: FamilyBoard, context: TrialContext): Inference {
  const earlier = copyOf(start);
  let missed: Move | undefined;
  const onRound = (findings: Findings): boolean => {
    const parts = movesIn(findings).map((move) => partOf(move, (cell) => board.state[cell] === OPEN));
    missed = parts.find((move) => cellsOf(move).length > 0);
    return !missed;
  };
  run(earlier, { upTo: "hard", context, onRound });
  if (!missed) throw new Error("The rounds no longer get as far as they did.");
  return infer(earlier, missed);
}

/** Every step from a position until the board is full. It stops short if a rule breaks. Each is made once the caller has seen it. */
export function* solveInSteps(board: FamilyBoard, context: TrialContext): Generator<Inference> {
  const ahead = copyOf(board);
  // Catching up must not use the work that the rounds have.
  const spare: TrialContext = { ...context, work: 0, mayGiveUp: false };
  let after: readonly number[] = [];
  for (;;) {
    const start = copyOf(ahead);
    let trial: Move | undefined;
    const onRound = (findings: Findings): boolean => {
      if (TRIALS.includes(findings.creditAt(0))) [trial] = movesIn(findings);
      return !trial;
    };
    const { grade, status } = run(ahead, { upTo: "expert", context, onRound });
    const routine: Grade = after.length === 0 && rankOf({ tier: grade }) < 2 ? "easy" : "medium";
    const options = { upTo: "hard", context: spare, routine, goal: ahead } as const;
    if (status === "contradiction") return;
    for (let plan = planFor(board, options); board.openCount > ahead.openCount; plan = []) {
      for (const move of walk(board, { ...options, plan, after })) {
        yield infer(board, move);
        after = cellsOf(move);
      }
      if (board.openCount === ahead.openCount) break;
      const missed = missedMove(start, board, spare);
      yield missed;
      make(board, [missed]);
    }
    if (!trial) return;
    yield infer(ahead, trial);
    for (const each of [board, ahead]) make(each, [trial]);
    after = cellsOf(trial);
  }
}
