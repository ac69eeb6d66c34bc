import type { Design, Look } from "../../../engines/generator/design.js";
import { moveNumber, numberCells, numberedMisfit, writeNumber } from "../../../engines/generator/numbered/numbers.js";
import { Rehearsal } from "../../../engines/generator/numbered/rehearsal.js";
import { runsThrough } from "../../../engines/generator/numbered/rehearsal-goal.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";

function drawLook({ width, height }: ChartOptions, random: Random): Look {
  const isRoomy = width * height >= 100;
  const showpiece = isRoomy && random.chance(0.6) ? 8 + random.below(2) : 1;
  return {
    meanIsland: (isRoomy ? 3.5 : 2.8) + 0.3 * random.fraction(),
    showpiece,
    maxIsland: isRoomy ? 10 + random.below(4) : 8,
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
  rehearse: (board, tier) => runsThrough(new Rehearsal(board, 1, tier === "medium")),
  misfit: (island, sketch) => numberedMisfit(island, sketch, 1),
  dress: (island, sketch, random) => writeNumber(sketch, numberCells(island, sketch, 1, random)[0], island.size),
  varyClues: moveNumber,
};
