import type { Board } from "../../design/board.js";
import type { Design, Look } from "../../design/design.js";
import type { Draft } from "../../design/draft.js";
import { type Goal, STEP } from "../../design/goal.js";
import { moveNumber, numberCells, numberedMisfit, writeNumber } from "../../design/numbered.js";
import type { ChartOptions } from "../../model/options.js";
import type { Random } from "../../random/random.js";
import { Rehearsal } from "./design/rehearsal.js";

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

function rehearse(board: Board, tier: "easy" | "medium"): Goal {
  const rehearsal = new Rehearsal(board);
  let rehearsed: Draft | undefined;
  const of = (draft: Draft): Rehearsal => {
    if (draft !== rehearsed) rehearsal.run(draft.sketch, tier === "medium", true);
    rehearsed = draft;
    return rehearsal;
  };
  return {
    name: "uniqueness",
    costly: true,
    shortfall: (draft) => STEP * of(draft).snags.length + of(draft).open,
    troubleSpots: (draft) => [...of(draft).snags],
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
  rehearse,
  misfit: (isle, sketch) => numberedMisfit(isle, sketch, 1),
  dress: (isle, sketch, random) => writeNumber(sketch, numberCells(isle, sketch, 1, random)[0], isle.size),
  varyClues: moveNumber,
};
