import { GRADES, type Grade } from "../../model/chart.js";
import { type FoundFault, firstFault } from "./faults.js";
import { Findings } from "./findings.js";
import type { FamilyBoard, Reasoning, Technique, TrialContext } from "./reasoning.js";
import { isAtAGlance, rankOf } from "./routine.js";
import { TRIALS } from "./trials/index.js";

export interface Outcome {
  readonly status: "solved" | "stuck" | "contradiction";
  /** The highest tier that was used. */
  readonly grade: Grade;
  /** Set for a contradiction, unless that is a clash within the last round. */
  readonly fault?: FoundFault;
}

export interface RunOptions {
  readonly upTo: Grade;
  /** The ids of the only techniques that may settle a cell. A what-if's own links are not held to it. */
  readonly allowed?: ReadonlySet<string>;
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

function collectAtAGlance(board: FamilyBoard, { allowed }: RunOptions): void {
  findings.clear();
  for (const technique of board.reasoning.techniques) {
    if (!isAtAGlance(technique)) break;
    if (!allowed || allowed.has(technique.id)) findings.collect(technique, board);
  }
}

/** Collects the findings of the easiest of `techniques` that has any, and says whether one had. */
function collectHarder(board: FamilyBoard, techniques: readonly Technique[], options: RunOptions): boolean {
  const { upTo, allowed, context } = options;
  const highest = GRADES.indexOf(upTo);
  for (const technique of techniques) {
    if (isAtAGlance(technique) || allowed?.has(technique.id) === false) continue;
    if (rankOf(technique) > highest) break;
    if (technique.triesMarks) context.checkTime();
    findings.collect(technique, board, context);
    if (findings.count > 0) return true;
  }
  return false;
}

/** Solves in rounds. Each gathers all that the easiest useful technique finds in one frozen position, and only then applies it. */
export function run(board: FamilyBoard, options: RunOptions): Outcome {
  board.checkTime = options.context.checkTime;
  let highest = 0;
  for (;;) {
    collectAtAGlance(board, options);
    const mayBeWrong = !options.isSolvable && (findings.count === 0 || options.watchful);
    const fault = mayBeWrong ? firstFault(board) : undefined;
    if (fault) return { status: "contradiction", grade: GRADES[highest], fault };
    if (board.openCount === 0) return { status: "solved", grade: GRADES[highest] };
    if (findings.count === 0) {
      if (!collectHarder(board, board.reasoning.techniques, options) && !collectHarder(board, TRIALS, options))
        return { status: "stuck", grade: GRADES[highest] };
      highest = Math.max(highest, rankOf(findings.creditAt(0)));
      if (GRADES[highest] === "expert") options.context.mayGiveUp = true;
    }
    if (options.onRound?.(findings) === false) return { status: "stuck", grade: GRADES[highest] };
    if (findings.clash) return { status: "contradiction", grade: GRADES[highest] };
    findings.applyTo(board);
  }
}
