// Which techniques a chart asks of a player, for a campaign that teaches them.
import type { Candidate } from "../engines/generator/candidate.js";
import type { Goal } from "../engines/generator/goals.js";
import { run } from "../engines/grader/run.js";
import type { Ending, Puzzle } from "../model/chart.js";
import { sumOf } from "../model/numbers.js";
import type { ChartOptions } from "../model/options.js";
import { NO_LIMIT, type TimeLimit } from "./deadline.js";
import { explainSolved } from "./explain.js";
import { boardOf, type Grading } from "./grade.js";
import { solvingContext } from "./trial-context.js";

type Solved = Puzzle & { readonly solution: Ending };

export interface Needs {
  /** The ids of all that its grading or its explanation uses. */
  readonly techniques: readonly string[];
  /** For each technique of the explanation, the index of its first step. */
  readonly firstSteps: Readonly<Record<string, number>>;
  /** For a lesson: whether the techniques taught before it solve it all the same. */
  readonly isAvoidable?: boolean;
}

/** What a level must be beyond its options, whose `techniques` are all that it may use. */
export interface LessonAim {
  /** The techniques that both its grading and its explanation must use. */
  readonly uses: readonly string[];
  /** For each technique that it must plainly need, the others that a player has, which must leave it stuck. */
  readonly withoutEach: readonly (readonly string[])[];
}

/** Without its technique, a lesson is stuck with this share of its cells open, so that it is no trifle in the last corner. */
const PLAIN_NEED = 0.2;
/** In the generator's units, where a cell left open costs 1. */
const MISS = 3;

/** The chart must be unique. `before` is what was taught before it, if it is a lesson. */
export function needsOf(
  chart: Solved,
  { techniqueCounts }: Pick<Grading, "techniqueCounts">,
  limit: TimeLimit,
  before?: readonly string[],
): Needs {
  const firstSteps: Record<string, number> = {};
  for (const [index, { technique }] of explainSolved(chart, chart.solution, limit).entries()) {
    firstSteps[technique] ??= index;
  }
  const techniques = Object.keys({ ...techniqueCounts, ...firstSteps });
  return { techniques, firstSteps, ...(before && { isAvoidable: cellsLeftBy(before, chart, limit) === 0 }) };
}

/** How many cells of a unique chart these techniques cannot settle. */
export function cellsLeftBy(techniques: readonly string[], chart: Solved, limit: TimeLimit): number {
  const board = boardOf(chart);
  const context = solvingContext(chart, limit, chart.solution);
  run(board, { upTo: "expert", allowed: new Set(techniques), context, isSolvable: true });
  return board.openCount;
}

/** One goal for all of an aim, since an explanation is dear and is worth making only once all else is met. */
export function lessonGoal({ uses, withoutEach }: LessonAim, options: ChartOptions): Goal {
  const { techniques = [], minScore = 0, maxScore = Infinity, width, height } = options;
  const isBarred = (id: string): boolean => !techniques.includes(id);
  const plainly = (PLAIN_NEED * width * height) / withoutEach.length;
  const shortfall = ({ puzzle, ending: solution, grading }: Candidate): number => {
    const chart = { ...puzzle, solution };
    const { score, techniqueCounts } = grading;
    const unneeded = withoutEach.map((others) => Math.max(0, 1 - cellsLeftBy(others, chart, NO_LIMIT) / plainly));
    const missed = MISS * (sumOf(unneeded) + uses.filter((id) => !techniqueCounts[id]).length);
    const isWrong = score < minScore || score > maxScore || Object.keys(techniqueCounts).some(isBarred);
    if (missed > 0 || isWrong) return missed + 1;
    const { firstSteps } = needsOf(chart, grading, NO_LIMIT);
    return Number(uses.some((id) => !(id in firstSteps)) || Object.keys(firstSteps).some(isBarred));
  };
  return { needs: "grading", isRequired: true, shortfall };
}
