import { GRADES, type Grade } from "../../model/chart.js";
import { Findings } from "./findings.js";
import { copyOf, make } from "./moves.js";
import type { FamilyBoard, Technique } from "./reasoning.js";
import type { Conclusion } from "./words.js";

export function rankOf({ tier }: Pick<Technique, "tier">): number {
  return GRADES.indexOf(tier);
}

/** Such techniques are all seen together, so they share a round. They come first in every family. */
export function isAtAGlance({ tier, isPlainForm }: Technique): boolean {
  return tier === "easy" && !isPlainForm;
}

const findings = new Findings();

/** Settles all that the techniques up to a tier can, and looks for no fault. */
export function doRoutine(board: FamilyBoard, upTo: Grade): void {
  const highest = GRADES.indexOf(upTo);
  for (;;) {
    findings.clear();
    for (const technique of board.reasoning.techniques) {
      if (!isAtAGlance(technique) && (findings.count > 0 || rankOf(technique) > highest)) break;
      if (highest === 0 || !technique.isPlainForm) findings.collect(technique, board);
    }
    if (findings.count === 0 || findings.clash) return;
    findings.applyTo(board);
  }
}

/** With more open cells than this, finding the best order of the steps would cost more than finding the steps. */
export const SMALL_BOARD = 400;

/** First the moves after which routine goes furthest, so that few harder ones are needed. */
export function bestFirst<Move extends Conclusion>(board: FamilyBoard, moves: Move[], routine: Grade): Move[] {
  if (moves.length < 2 || board.openCount > SMALL_BOARD) return moves;
  const copy = copyOf(board);
  const outcomes = moves.map((move) => {
    copy.copyFrom(board);
    make(copy, [move]);
    doRoutine(copy, routine);
    return { move, open: copy.openCount };
  });
  return outcomes.sort((a, b) => a.open - b.open).map(({ move }) => move);
}
