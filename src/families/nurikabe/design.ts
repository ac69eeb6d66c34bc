import type { Design, Look } from "../../design/design.js";
import { moveNumber, numberCells, numberedMisfit, writeNumber } from "../../design/numbered.js";
import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../random/random.js";

function drawLook({ width, height }: ChartOptions, random: Random): Look {
  const isRoomy = width * height >= 100;
  const showpiece = isRoomy && random.chance(0.6) ? 8 + random.below(3) : 1;
  return {
    meanIsland: (isRoomy ? 3.5 : 2.8) + 0.5 * random.fraction(),
    showpiece,
    maxIsland: Math.max(showpiece, 7) + random.below(3),
    maxOnesShare: isRoomy ? 0.15 : 0.25,
    maxClueShare: 1,
    goals: [],
  };
}

export const design: Design = {
  ownOptions: [],
  smallestIsland: 1,
  largestArea: 1600,
  cluesPerIsland: 1,
  hasOptionalClues: false,
  mendingSteps: 40,
  findConflict: () => undefined,
  findUnmet: () => [],
  drawLook,
  goalsFor: () => [],
  misfit: (isle, sketch) => numberedMisfit(isle, sketch, 1),
  dress: (isle, sketch, random) => writeNumber(sketch, numberCells(isle, sketch, 1, random)[0], isle.size),
  varyClues: moveNumber,
};
