import type { Design, Look } from "../../../engines/generator/design.js";
import { type Goal, STEP } from "../../../engines/generator/goal.js";
import {
  moveNumber,
  numberAt,
  numberCells,
  numberedMisfit,
  writeNumber,
} from "../../../engines/generator/numbered/numbers.js";
import { Rehearsal } from "../../../engines/generator/numbered/rehearsal.js";
import { runsThrough } from "../../../engines/generator/numbered/rehearsal-goal.js";
import type { Sketch } from "../../../engines/generator/sketch.js";
import type { SurveyedIsland } from "../../../engines/generator/survey.js";
import type { Chart } from "../../../model/chart.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Problem } from "../../../model/problem.js";
import type { Random } from "../../../model/random.js";
import { countChoices, misleads } from "./partners.js";

const STONES = 2;

function choiceFor(stones: number): Goal {
  return {
    name: "partner choice",
    shortfall: ({ puzzle, sketch }) => STEP * (stones - countChoices(puzzle, stones, sketch.board)),
  };
}

const misleadingPartner: Goal = {
  name: "misleading partner",
  shortfall: ({ puzzle, sketch }) => (misleads(puzzle, sketch.toEnding()) ? 0 : STEP),
};

function drawLook({ width, height }: ChartOptions, random: Random): Look {
  return {
    meanIsland: 3.9 + 0.5 * random.fraction(),
    showpiece: 1,
    maxIsland: 6 + random.below(4),
    maxOnesShare: 1,
    maxClueShare: 1,
    goals: [choiceFor(Math.ceil((width * height) / 8))],
  };
}

function findUnmet(options: ChartOptions, chart: Chart): Problem[] {
  const problems: Problem[] = [];
  if (options.partnerChoice && countChoices(chart, 1) === 0) {
    problems.push({ code: "partner-choice", message: "No stone has more than one partner within reach." });
  }
  if (options.misleadingPartner && chart.solution && !misleads(chart, chart.solution)) {
    problems.push({ code: "misleading-partner", message: "No stone has a wrong partner nearer than its true one." });
  }
  return problems;
}

/** Shares out the island's area between its stones. Unless it is to be done `afresh`, one keeps its number if it can. */
function splitArea(island: SurveyedIsland, sketch: Sketch, random: Random, afresh: boolean): void {
  const stones = random.shuffle(numberCells(island, sketch, STONES, random));
  const [kept, other] = sketch.frame.given[stones[1]] ? stones.toReversed() : stones;
  const old = afresh && !sketch.frame.given[kept] ? undefined : numberAt(sketch, kept);
  const value = old !== undefined && old < island.size ? old : 1 + random.below(island.size - 1);
  writeNumber(sketch, kept, value);
  writeNumber(sketch, other, island.size - value);
}

function varyClues(island: SurveyedIsland, sketch: Sketch, focus: number, random: Random): void {
  if (sketch.frame.sited || random.chance(0.3)) splitArea(island, sketch, random, true);
  else moveNumber(island, sketch, focus, random);
}

export const design: Design = {
  ownOptions: ["partnerChoice", "misleadingPartner"],
  smallestIsland: STONES,
  largestArea: 900,
  cluesPerIsland: STONES,
  hasOptionalClues: false,
  mendingSteps: 60,
  findConflict: () => undefined,
  findUnmet,
  drawLook,
  goalsFor: (options) => [
    ...(options.partnerChoice ? [choiceFor(1)] : []),
    ...(options.misleadingPartner ? [misleadingPartner] : []),
  ],
  // Without reach, a rehearsal would push every stone up against its partner.
  rehearse: (board, tier) => (tier === "easy" ? runsThrough(new Rehearsal(board, STONES, false)) : undefined),
  misfit: (island, sketch) => numberedMisfit(island, sketch, STONES),
  dress: (island, sketch, random) => splitArea(island, sketch, random, false),
  varyClues,
};
