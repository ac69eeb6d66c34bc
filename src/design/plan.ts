import { GRADES, type Grade } from "../model/chart.js";
import type { Look } from "./design.js";
import type { Frame } from "./frame.js";
import type { Goal, Stage } from "./goal.js";
import type { Judge } from "./judge.js";
import { easyOpening, needsTier, noSpareClue, scoreWithin, solvableAt, usesTechnique } from "./logic-goals.js";
import { atMostClues, fewOnes, meanIslandOf, someIslandOf } from "./look-goals.js";
import type { IslandLimits } from "./mender.js";

export const P = { rehearse: 30, pat: 4, base: 300 };

/** What one attempt sets out to do. */
export interface Plan {
  readonly limits: IslandLimits;
  /** How many sites to start from, in a sited frame. */
  readonly siteCount: number;
  readonly avoidOnes: boolean;
  readonly stages: readonly Stage[];
}

/** The share of land in published charts of every family. */
const LAND_SHARE = 0.45;

/** Below this many cells there is no room for a look, and it would only narrow the few charts that exist. */
const SMALLEST_AREA_WITH_LOOK = 36;

/** A `relaxed` plan lets go of all that the options do not ask for. */
export function planFor(frame: Frame, look: Look, judge: Judge, relaxed: boolean): Plan {
  const { options, design, board, pinned } = frame;
  const area = board.cells.length;
  const hasLook = !relaxed && area >= SMALLEST_AREA_WITH_LOOK;
  const limits = limitsOf(frame, look, hasLook);
  const mean = Math.max(limits.min, Math.min(look.meanIsland, 0.5 * limits.max));
  const isDrawn = options.ending !== undefined || options.layout !== undefined;
  const patience = Math.min(1000, P.base + P.pat * area);
  const stage = (...goals: Goal[]): Stage => ({ goals, patience });
  const form = [
    ...(hasLook && !isDrawn ? [...shapeGoals(frame, look, limits, mean), ...look.goals] : []),
    ...(options.maxOnesShare === undefined ? [] : [fewOnes(options.maxOnesShare)]),
    ...design.goalsFor(options),
  ];
  const stages = solvingStages(frame, form, tierOf(frame, judge, relaxed), patience);
  if (options.layout && !relaxed) stages.push({ ...stage(atMostClues(pinned.size)), optional: true });
  else if (hasLook && design.hasOptionalClues) {
    stages.push({ ...stage(atMostClues(Math.floor(look.maxClueShare * area))), optional: isDrawn || frame.sited });
  }
  if (options.grade !== "expert") stages.push(stage(easyOpening(hasLook && !isDrawn ? Math.ceil(area / 12) : 1)));
  stages.push(...difficultyGoals(frame, hasLook && !isDrawn).map((goal) => stage(goal)));
  const siteCount = isDrawn && !relaxed ? 0 : Math.round(((LAND_SHARE * area) / mean) * design.cluesPerIsland);
  return { limits, siteCount, avoidOnes: hasLook && !options.ending && limits.max > 1, stages };
}

function limitsOf({ options, design, board }: Frame, look: Look, hasLook: boolean): IslandLimits {
  const min = Math.max(options.minIsland ?? 1, design.smallestIsland);
  const isFree = !hasLook || options.ending !== undefined || options.layout !== undefined;
  return { min, max: options.maxIsland ?? (isFree ? board.cells.length : Math.max(look.maxIsland, 2 * min)) };
}

function shapeGoals({ options }: Frame, look: Look, limits: IslandLimits, mean: number): Goal[] {
  const goals = [someIslandOf(Math.min(look.showpiece, limits.max)), meanIslandOf(mean)];
  return options.maxOnesShare === undefined && limits.max > 2 ? [...goals, fewOnes(look.maxOnesShare)] : goals;
}

/** The highest tier that the chart may need. */
function tierOf({ options }: Frame, judge: Judge, relaxed: boolean): Grade {
  const { grade, technique, minScore, minimal, ending, layout } = options;
  if (grade) return grade;
  if (relaxed || minimal || ending || layout) return "expert";
  const needed = technique === undefined ? "easy" : judge.tierOf(technique);
  return GRADES[Math.max(GRADES.indexOf(needed), GRADES.indexOf(minScore === undefined ? "medium" : "hard"))];
}

/** From a random draft to a unique one of the right form, by the cheapest measure first. */
function solvingStages(
  { design, board, options }: Frame,
  form: readonly Goal[],
  tier: Grade,
  patience: number,
): Stage[] {
  const cheapTier = tier === "easy" ? "easy" : "medium";
  const name = options.grade === cheapTier ? "grade" : "uniqueness";
  const warmUp = (goal: Goal, trials: number): Stage => ({
    goals: [...form, goal],
    patience: trials,
    optional: true,
    passing: true,
  });
  const rehearsal = design.rehearse?.(board, cheapTier);
  return [
    ...(rehearsal ? [warmUp(rehearsal, P.rehearse * board.cells.length)] : []),
    ...(tier === cheapTier ? [] : [warmUp(solvableAt(cheapTier, name), patience)]),
    { goals: [solvableAt(tier, name), ...form], patience },
  ];
}

function difficultyGoals({ options, board }: Frame, hasLook: boolean): Goal[] {
  const { grade, technique, minScore, maxScore, minimal } = options;
  const goals: Goal[] = [];
  if (grade && grade !== "easy")
    goals.push(needsTier(grade, hasLook ? Math.min(24, Math.ceil(board.cells.length / 8)) : 1));
  if (technique !== undefined) goals.push(usesTechnique(technique));
  if (minScore !== undefined || maxScore !== undefined) goals.push(scoreWithin(minScore ?? 0, maxScore ?? Infinity));
  return minimal ? [...goals, noSpareClue] : goals;
}
