import { numberOn } from "../../model/chart.js";
import { difficultyDemands, formDemands, highestTier, stuckCellsOn } from "./demands.js";
import type { IslandLimits, Look } from "./design.js";
import { type Frame, isRoomy, LAND_SHARE } from "./frame.js";
import type { Goal, Stage } from "./goal.js";
import type { Judge } from "./judge.js";
import { easyOpening, solvableAt } from "./logic-goals.js";
import { atMostClues, fewCornerTouches, fewOnes, landOf, meanIslandOf, someIslandOf } from "./look-goals.js";

/** How the first proposal is made. */
export interface StartPlan {
  readonly limits: IslandLimits;
  /** How many sites to start from, in a sited frame. */
  readonly siteCount: number;
  readonly avoidOnes: boolean;
  /** The most random changes to make to it. Mending alone gives a small board the same few proposals. */
  readonly stirs: number;
}

const REHEARSALS_PER_CELL = 16;
const PICTURE_ONES_SHARE = 0.25;

/** What one attempt sets out to do. A `relaxed` plan lets go of all that the options do not ask for. */
export class Plan {
  private readonly area: number;
  private readonly isRoomy: boolean;
  /** Whether the layout gives so many clues that they make a picture, which every further clue would blur. */
  private readonly isPicture: boolean;
  /** Whether the chart should look published. A designer's drawing has a look of its own. */
  private readonly hasLook: boolean;
  private readonly limits: IslandLimits;
  private readonly meanIsland: number;
  private readonly usualClues: number;

  constructor(
    private readonly frame: Frame,
    private readonly look: Look,
    private readonly judge: Judge,
    private readonly relaxed: boolean,
  ) {
    const { options, design, board } = frame;
    this.area = board.cells.length;
    this.isRoomy = isRoomy(board);
    const areas = design.areasFor(options);
    const min = Math.max(options.minIsland ?? 1, areas.min);
    this.meanIsland = Math.max(min, Math.min(look.meanIsland, Math.min(options.maxIsland ?? Infinity, areas.max) / 2));
    this.usualClues = Math.round(((LAND_SHARE * this.area) / this.meanIsland) * design.cluesPerIsland);
    this.isPicture = !relaxed && frame.pinned.size > this.usualClues / 2;
    this.hasLook = !relaxed && this.isRoomy && !this.isPicture && !options.ending && !options.exactLayout;
    const largestGiven = Math.max(0, ...frame.given.map((clue) => (clue && numberOn(clue)) ?? 0));
    const usualMax = Math.max(
      look.maxIsland,
      2 * min,
      largestGiven + design.smallestIsland,
      (options.minLargest ?? 0) + 2,
    );
    const freeMax = this.hasLook && !options.numbers ? usualMax : this.area;
    this.limits = { min, max: Math.min(options.maxIsland ?? freeMax, areas.max) };
  }

  startPlan(): StartPlan {
    const { limits, frame } = this;
    const siteCount = this.isPicture || frame.options.ending || frame.options.exactLayout ? 0 : this.usualClues;
    return { limits, siteCount, avoidOnes: this.hasLook && limits.max > 1, stirs: this.isRoomy ? 0 : 4 * this.area };
  }

  stages(): Stage[] {
    const stuckCells = this.hasLook ? stuckCellsOn(this.frame) : 1;
    const difficulty = difficultyDemands(this.frame, this.judge, stuckCells).map((goal) => this.stage(goal));
    return [
      ...this.solvingStages(),
      ...this.thinningStages(),
      ...this.polishingStages(),
      ...this.openingStages(),
      ...difficulty,
    ];
  }

  private stage(...goals: Goal[]): Stage {
    return { goals, patience: this.frame.effort * Math.min(1000, 300 + 4 * this.area) };
  }

  /** From a random proposal to a unique one of the right form, by the cheapest measure first. */
  private solvingStages(): Stage[] {
    const { design, board, options, sited } = this.frame;
    const form = this.formGoals();
    const tier = highestTier(this.frame, this.judge, this.relaxed ? "expert" : this.isPicture ? "hard" : "medium");
    const cheapTier = tier === "easy" ? "easy" : "medium";
    const name = options.grade === cheapTier ? "grade" : "uniqueness";
    const stages: Stage[] = [];
    const rehearsal = design.rehearse?.(board, cheapTier);
    if (rehearsal) {
      // With a free hand, a fresh start costs less than going on with the grader.
      const optional = sited || !this.hasLook;
      stages.push({
        goals: [...form, { ...rehearsal, name }],
        patience: this.frame.effort * REHEARSALS_PER_CELL * this.area,
        passing: true,
        optional,
      });
    }
    if (tier !== cheapTier)
      stages.push({ ...this.stage(...form, solvableAt(cheapTier, name)), passing: true, optional: true });
    return [...stages, this.stage(...form, solvableAt(tier, name))];
  }

  private formGoals(): Goal[] {
    const { look, limits } = this;
    const { options } = this.frame;
    const goals: Goal[] = [];
    if (this.hasLook)
      goals.push(someIslandOf(Math.min(look.showpiece, limits.max)), meanIslandOf(this.meanIsland), ...look.goals);
    if (this.hasLook && look.maxCornerShare < 1) goals.push(fewCornerTouches(look.maxCornerShare));
    if (this.hasLook && look.minLandShare > 0) goals.push(landOf(Math.floor(look.minLandShare * this.area)));
    const onesShare = options.maxOnesShare ?? (this.hasLook && limits.max > 2 ? look.maxOnesShare : 1);
    if (onesShare < 1) goals.push(fewOnes(onesShare));
    return [...goals, ...formDemands(this.frame)];
  }

  private thinningStages(): Stage[] {
    const { options, design, pinned, sited } = this.frame;
    if (this.relaxed) return [];
    if (this.isPicture) return [{ ...this.stage(atMostClues(pinned.size)), optional: true }];
    if (!design.hasOptionalClues || !this.isRoomy) return [];
    const optional =
      sited || [options.ending, options.maxIsland, options.clueKinds].some((option) => option !== undefined);
    return [{ ...this.stage(atMostClues(Math.floor(this.look.maxClueShare * this.area))), optional }];
  }

  /** A picture has no look to hold it back from a crowd of ones. */
  private polishingStages(): Stage[] {
    const { options } = this.frame;
    const isWanted = this.isPicture && !options.ending && options.maxOnesShare === undefined;
    return isWanted ? [{ ...this.stage(fewOnes(PICTURE_ONES_SHARE)), optional: true, passing: true }] : [];
  }

  private openingStages(): Stage[] {
    const { grade, ending } = this.frame.options;
    if (grade === "expert") return [];
    // A drawn ending may leave no choice in the matter.
    return [
      { ...this.stage(easyOpening(this.hasLook ? Math.ceil(this.area / 12) : 1)), optional: ending !== undefined },
    ];
  }
}
