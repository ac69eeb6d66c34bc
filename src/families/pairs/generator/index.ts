import type { Design } from "../../../engines/generator/design.js";
import { type Goal, STEP } from "../../../engines/generator/goal.js";
import {
  moveNumber,
  numberAt,
  numberCells,
  numberedAreas,
  numberedFaces,
  numberedMisfit,
  writeNumber,
} from "../../../engines/generator/numbered/numbers.js";
import { Rehearsal } from "../../../engines/generator/numbered/rehearsal.js";
import { runsThrough } from "../../../engines/generator/numbered/rehearsal-goal.js";
import type { Sketch } from "../../../engines/generator/sketch.js";
import type { SurveyedIsland } from "../../../engines/generator/survey.js";
import { sprawling, type Tactics } from "../../../engines/generator/tactics.js";
import type { Chart } from "../../../model/chart.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Problem } from "../../../model/problem.js";
import type { Random } from "../../../model/random.js";
import { apart, concessionTo, findAdjacentStones, keepsApart } from "./apart.js";
import { choiceFor, drawLook, habits } from "./look.js";
import { countChoices, misleads } from "./partners.js";

const STONES = 2;

const misleadingPartner: Goal = {
  name: "misleading partner",
  shortfall: ({ puzzle, sketch }) => (misleads(puzzle, sketch.toEnding()) ? 0 : STEP),
};

function findUnmet(options: ChartOptions, chart: Chart): Problem[] {
  const problems: Problem[] = [];
  if (options.partnerChoice && countChoices(chart, 1) === 0) {
    problems.push({ code: "partner-choice", message: "No stone has more than one partner within reach." });
  }
  if (options.misleadingPartner && chart.solution && !misleads(chart, chart.solution)) {
    problems.push({ code: "misleading-partner", message: "No stone has a wrong partner nearer than its true one." });
  }
  return keepsApart(options) ? [...problems, ...findAdjacentStones(chart)] : problems;
}

/** Shares out the island's area between its stones. Unless it is to be done `afresh`, one keeps its number if it can. */
function splitArea(island: SurveyedIsland, sketch: Sketch, random: Random, afresh: boolean): void {
  const stones = random.shuffle(numberCells(island, sketch, STONES, random));
  const [kept, other] = sketch.frame.given[stones[1]] ? stones.toReversed() : stones;
  const old = afresh && !sketch.frame.given[kept] ? undefined : numberAt(sketch, kept);
  const { numbers } = sketch.frame.options;
  const splits = numbers?.filter((share) => numbers.includes(island.size - share));
  const mayKeep = old !== undefined && (splits ? splits.includes(old) : old < island.size);
  const value = mayKeep ? old : splits ? random.pick(splits) : 1 + random.below(island.size - 1);
  writeNumber(sketch, kept, value);
  writeNumber(sketch, other, island.size - value);
}

function varyClues(island: SurveyedIsland, sketch: Sketch, focus: number, random: Random): void {
  if (sketch.frame.sited || random.chance(0.3)) splitArea(island, sketch, random, true);
  else moveNumber(island, sketch, focus, random);
}

/** An ending is hard to fit to numbers that have no 1 to make up a difference, or whose places are tied. */
function suitsClueSearch({ minIsland = 1, numbers, symmetry, layout }: ChartOptions): boolean {
  return minIsland >= 6 || (numbers !== undefined && !layout && (symmetry !== undefined || !numbers.includes(1)));
}

function sprawlFor(options: ChartOptions): Tactics | undefined {
  const { minIsland = 1, minLargest = 0 } = options;
  if (minIsland >= 7) return { ...sprawling(options), range: 3, huddle: 5 };
  return minLargest >= 20 ? { ...sprawling(options), mostLandShare: 0.55 } : undefined;
}

export const design: Design = {
  ownOptions: ["partnerChoice", "misleadingPartner", "adjacentStones"],
  smallestIsland: STONES,
  largestArea: 900,
  cluesPerIsland: STONES,
  hasOptionalClues: false,
  mendingSteps: 60,
  habits,
  areasFor(options) {
    const { min, max } = numberedAreas(options, STONES);
    return { min: keepsApart(options) && !options.layout ? Math.max(min, STONES + 1) : min, max };
  },
  concessionTo,
  facesFor: (options) => numberedFaces(!keepsApart(options)),
  suitsClueSearch,
  sprawlFor,
  findConflict: () => undefined,
  findUnmet,
  drawLook,
  goalsFor: (options) => [
    ...(options.partnerChoice ? [choiceFor(1)] : []),
    ...(options.misleadingPartner ? [misleadingPartner] : []),
    ...(keepsApart(options) ? [apart] : []),
  ],
  // Without reach, a rehearsal would push every stone up against its partner.
  rehearse: (board, tier) => (tier === "easy" ? runsThrough(new Rehearsal(board, STONES, false)) : undefined),
  misfit: (island, sketch) => numberedMisfit(island, sketch, STONES),
  dress: (island, sketch, random) => splitArea(island, sketch, random, false),
  varyClues,
};
