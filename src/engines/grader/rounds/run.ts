import { GRADES, type Grade } from "../../../model/chart.js";
import { type FoundFault, firstFault } from "../faults.js";
import { Findings } from "../findings.js";
import type { FamilyBoard, Reasoning, Technique, TrialContext } from "../reasoning.js";
import { TRIALS } from "../trials/index.js";

export interface Outcome {
  readonly status: "solved" | "stuck" | "contradiction";
  /** The highest tier that was used. */
  readonly grade: Grade;
  /** Set for a contradiction, unless that is a clash within the last round. */
  readonly fault?: FoundFault;
}

export interface RunOptions {
  readonly upTo: Grade;
  readonly context: TrialContext;
  /** Sees each round before it is applied, and returns false to stop there. */
  readonly onRound?: (findings: Findings) => boolean;
  /** Look for faults after every round, not only when the easy techniques run out. */
  readonly watchful?: boolean;
  /** The position is known to lead to a solution, so there is no fault to look for. */
  readonly isSolvable?: boolean;
}

const findings = new Findings();

export function techniquesOf(reasoning: Reasoning): Technique[] {
  return [...reasoning.techniques, ...TRIALS];
}

/** The easy techniques are all seen at a glance, so they share a round. */
function collectEasy(board: FamilyBoard): void {
  findings.clear();
  for (const technique of board.reasoning.techniques) {
    if (technique.tier !== "easy") break;
    findings.collect(technique, board);
  }
}

/** Collects the findings of the easiest of `techniques` that has any, and returns its tier's rank, or else 0. */
function collectHarder(board: FamilyBoard, techniques: readonly Technique[], { upTo, context }: RunOptions): number {
  for (const technique of techniques) {
    const rank = GRADES.indexOf(technique.tier);
    if (rank === 0 || rank > GRADES.indexOf(upTo)) continue;
    context.checkTime();
    findings.collect(technique, board, context);
    if (findings.count > 0) return rank;
  }
  return 0;
}

/**
 * Solves in rounds. Each round gathers all that the easiest useful technique finds in one frozen position and only
 * then applies it, so the result does not depend on the order of the cells, nor on the board's orientation.
 */
export function run(board: FamilyBoard, options: RunOptions): Outcome {
  board.checkTime = options.context.checkTime;
  let highest = 0;
  for (;;) {
    collectEasy(board);
    const mayBeWrong = !options.isSolvable && (findings.count === 0 || options.watchful);
    const fault = mayBeWrong ? firstFault(board) : undefined;
    if (fault) return { status: "contradiction", grade: GRADES[highest], fault };
    if (board.openCount === 0) return { status: "solved", grade: GRADES[highest] };
    if (findings.count === 0) {
      const rank = collectHarder(board, board.reasoning.techniques, options) || collectHarder(board, TRIALS, options);
      highest = Math.max(highest, rank);
      if (GRADES[highest] === "expert") options.context.mayGiveUp = true;
    }
    if (findings.count === 0 || options.onRound?.(findings) === false)
      return { status: "stuck", grade: GRADES[highest] };
    if (findings.clash) return { status: "contradiction", grade: GRADES[highest] };
    findings.applyTo(board);
  }
}
