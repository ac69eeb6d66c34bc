import { type Grade, numberOn } from "../../model/chart.js";
import type { Look } from "./design.js";
import type { Frame } from "./frame.js";
import type { Goal, Stage } from "./goal.js";
import type { Judge } from "./judge.js";
import { easyOpening, needsTier, noSpareClue, scoreWithin, solvableAt, usesTechnique } from "./logic-goals.js";
import { atMostClues, fewOnes, meanIslandOf, someIslandOf } from "./look-goals.js";
import type { IslandLimits } from "./mender.js";

/** How the first proposal is made. */
export interface StartPlan {
  readonly limits: IslandLimits;
  /** How many sites to start from, in a sited frame. */
  readonly siteCount: number;
  readonly avoidOnes: boolean;
  /** The most random changes to make to it. Mending alone gives a small board the same few proposals. */
  readonly stirs: number;
}

/** The share of land in published charts of every family. */
const LAND_SHARE = 0.45;

/** On a smaller or thinner board a look would only narrow the few charts that exist. */
const ROOM_FOR_A_LOOK = { area: 36, side: 4 };

const REHEARSALS_PER_CELL = 16;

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
    this.isRoomy = this.area >= ROOM_FOR_A_LOOK.area && Math.min(board.width, board.height) >= ROOM_FOR_A_LOOK.side;
    const min = Math.max(options.minIsland ?? 1, design.smallestIsland);
    this.meanIsland = Math.max(min, Math.min(look.meanIsland, (options.maxIsland ?? Infinity) / 2));
    this.usualClues = Math.round(((LAND_SHARE * this.area) / this.meanIsland) * design.cluesPerIsland);
    this.isPicture = !relaxed && frame.pinned.size > this.usualClues / 2;
    this.hasLook = !relaxed && this.isRoomy && !this.isPicture && !options.ending;
    const largestGiven = Math.max(0, ...frame.given.map((clue) => (clue && numberOn(clue)) ?? 0));
    const usualMax = Math.max(look.maxIsland, 2 * min, largestGiven + design.smallestIsland);
    this.limits = { min, max: options.maxIsland ?? (this.hasLook ? usualMax : this.area) };
  }

  startPlan(): StartPlan {
    const { limits, frame } = this;
    const siteCount = this.isPicture || frame.options.ending ? 0 : this.usualClues;
    return { limits, siteCount, avoidOnes: this.hasLook && limits.max > 1, stirs: this.isRoomy ? 0 : 4 * this.area };
  }

  stages(): Stage[] {
    const difficulty = this.difficultyGoals().map((goal) => this.stage(goal));
    return [...this.solvingStages(), ...this.thinningStages(), ...this.openingStages(), ...difficulty];
  }

  private stage(...goals: Goal[]): Stage {
    return { goals, patience: this.frame.effort * Math.min(1000, 300 + 4 * this.area) };
  }

  /** From a random proposal to a unique one of the right form, by the cheapest measure first. */
  private solvingStages(): Stage[] {
    const { design, board, options, sited } = this.frame;
    const form = this.formGoals();
    const tier = this.highestTier();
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
    const { options, design } = this.frame;
    const goals: Goal[] = [];
    if (this.hasLook)
      goals.push(someIslandOf(Math.min(look.showpiece, limits.max)), meanIslandOf(this.meanIsland), ...look.goals);
    const onesShare = options.maxOnesShare ?? (this.hasLook && limits.max > 2 ? look.maxOnesShare : 1);
    if (onesShare < 1) goals.push(fewOnes(onesShare));
    return [...goals, ...design.goalsFor(options)];
  }

  private highestTier(): Grade {
    const { grade, technique, minScore, minimal, ending } = this.frame.options;
    if (grade) return grade;
    if (this.relaxed || ending || minimal || minScore !== undefined) return "expert";
    const needed = technique === undefined ? "easy" : this.judge.tierOf(technique);
    if (needed === "hard" || needed === "expert") return needed;
    return this.isPicture ? "hard" : "medium";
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

  private openingStages(): Stage[] {
    const { grade, ending } = this.frame.options;
    if (grade === "expert") return [];
    // A drawn ending may leave no choice in the matter.
    return [
      { ...this.stage(easyOpening(this.hasLook ? Math.ceil(this.area / 12) : 1)), optional: ending !== undefined },
    ];
  }

  private difficultyGoals(): Goal[] {
    const { area, hasLook } = this;
    const { grade, technique, minScore, maxScore, minimal } = this.frame.options;
    const goals: Goal[] = [];
    if (grade && grade !== "easy") goals.push(needsTier(grade, hasLook ? Math.min(24, Math.ceil(area / 8)) : 1));
    if (technique !== undefined) goals.push(usesTechnique(technique));
    if (minScore !== undefined || maxScore !== undefined) goals.push(scoreWithin(minScore ?? 0, maxScore ?? Infinity));
    return minimal ? [...goals, noSpareClue] : goals;
  }
}
