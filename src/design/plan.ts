import { GRADES, type Grade } from "../model/chart.js";
import type { ChartOptions } from "../model/options.js";
import type { Look } from "./design.js";
import type { Frame } from "./frame.js";
import type { Goal } from "./goal.js";
import type { Judge } from "./judge.js";
import {
  easyOpening,
  needsTier,
  noSpareClue,
  scoreWithin,
  solvableAt,
  uniqueness,
  usesTechnique,
} from "./logic-goals.js";
import { atMostClues, fewOnes, meanIslandOf, someIslandOf } from "./look-goals.js";
import type { IslandLimits } from "./mender.js";

/** What one attempt sets out to do. */
export interface Plan {
  readonly limits: IslandLimits;
  /** How many sites to start from, in a sited frame. */
  readonly siteCount: number;
  /** In the order in which they are pursued: the cheap ones first, since they are tested at every later step. */
  readonly goals: readonly Goal[];
}

/** The share of land in published charts of every family. */
const LAND_SHARE = 0.45;

/** Below this many cells there is no room for a look, and it would only narrow the few charts that exist. */
const SMALLEST_AREA_WITH_LOOK = 36;

const optional = (goal: Goal): Goal => ({ ...goal, optional: true });

/** A `relaxed` plan lets go of all that the options do not ask for. */
export function planFor(frame: Frame, look: Look, judge: Judge, relaxed: boolean): Plan {
  const { options, design, board } = frame;
  const area = board.cells.length;
  const limits = limitsOf(frame, look, relaxed);
  const mean = Math.max(limits.min, Math.min(look.meanIsland, 0.6 * limits.max));
  const hasLook = !relaxed && area >= SMALLEST_AREA_WITH_LOOK;
  const styled = (goals: Goal[]): Goal[] =>
    !hasLook ? [] : options.layout || options.ending ? goals.map(optional) : goals;
  const shapes = [someIslandOf(Math.min(look.showpiece, limits.max)), meanIslandOf(mean)];
  if (options.maxOnesShare === undefined && limits.max > 2) shapes.push(fewOnes(look.maxOnesShare));
  const goals = [
    ...(options.maxOnesShare === undefined ? [] : [fewOnes(options.maxOnesShare)]),
    ...styled(options.ending ? [] : shapes),
    ...design.goalsFor(options),
    ...styled([...look.goals]),
    ...solvingGoals(options, judge),
    ...styled(design.hasOptionalClues ? [atMostClues(Math.floor(look.maxClueShare * area))] : []),
    ...(options.layout && !relaxed ? [optional(atMostClues(frame.pinned.size))] : []),
    ...(options.grade === "expert" ? [] : [easyOpening(hasLook ? Math.ceil(area / 12) : 1)]),
    ...difficultyGoals(options, hasLook),
    ...(options.minimal ? [noSpareClue] : []),
  ];
  const siteCount = Math.round(((LAND_SHARE * area) / mean) * design.cluesPerIsland);
  return { limits, siteCount: options.ending || (options.layout && !relaxed) ? 0 : siteCount, goals };
}

function limitsOf({ options, design, board, pinned }: Frame, look: Look, relaxed: boolean): IslandLimits {
  const min = Math.max(options.minIsland ?? 1, design.smallestIsland);
  const isFree = relaxed || options.ending !== undefined || pinned.size > 0;
  return { min, max: options.maxIsland ?? (isFree ? board.cells.length : Math.max(look.maxIsland, 2 * min)) };
}

/** The goals that make a draft unique, by no harder means than the options allow. */
function solvingGoals(options: ChartOptions, judge: Judge): Goal[] {
  const warmUp: Goal = { ...solvableAt("medium", "uniqueness"), optional: true, passing: true };
  const tier = options.grade ?? tierNeeded(options, judge);
  if (tier === "expert") return [warmUp, uniqueness];
  if (tier === "hard") return [warmUp, solvableAt(tier, "grade")];
  if (tier) return [solvableAt(tier, "grade")];
  return [optional(solvableAt("medium", "uniqueness")), optional(solvableAt("hard", "uniqueness")), uniqueness];
}

function tierNeeded({ technique, minScore, minimal }: ChartOptions, judge: Judge): Grade | undefined {
  if (minScore !== undefined || minimal) return "expert";
  const tier = technique === undefined ? undefined : judge.tierOf(technique);
  return tier && GRADES.indexOf(tier) > GRADES.indexOf("medium") ? tier : undefined;
}

function difficultyGoals(options: ChartOptions, hasLook: boolean): Goal[] {
  const { grade, technique, minScore, maxScore, width, height } = options;
  const goals: Goal[] = [];
  if (grade && grade !== "easy")
    goals.push(needsTier(grade, hasLook ? Math.min(24, Math.ceil((width * height) / 8)) : 1));
  if (technique !== undefined) goals.push(usesTechnique(technique));
  if (minScore !== undefined || maxScore !== undefined) goals.push(scoreWithin(minScore ?? 0, maxScore ?? Infinity));
  return goals;
}
