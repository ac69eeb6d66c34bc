import type { Design, Look } from "../../engines/generator/design.js";
import { fewOnes, someIslandOf } from "../../engines/generator/goals.js";
import {
  atTips,
  between,
  clueShare,
  drawShare,
  edgeShare,
  landIn,
  meanIslandOf,
  onEdge,
  seaLoops,
  straightIslands,
  thickIslands,
  touchingAtCorners,
} from "../../engines/generator/look.js";
import {
  moveNumber,
  numberCells,
  numberedAreas,
  numberedMisfit,
  writeNumber,
} from "../../engines/generator/numbered.js";
import type { Request } from "../../engines/generator/request.js";
import type { Grade } from "../../model/chart.js";
import type { Random } from "../../model/random.js";

/** The largest islands of published charts. The harder a chart, the larger they are. */
const LARGEST: Readonly<Record<Grade, readonly number[]>> = {
  easy: [5, 5, 5, 6, 6, 6, 7, 7, 8, 9],
  medium: [5, 6, 6, 7, 7, 8, 9, 10],
  hard: [5, 6, 6, 7, 7, 8, 9, 9, 10, 11],
  expert: [7, 8, 9, 9, 9, 10, 12],
};

function drawLook({ area, areas, options }: Request, random: Random): Look {
  const { grade = "medium", maxOnesShare } = options;
  const share = (least: number, most: number): number => drawShare(area, least, most, random);
  const largest = Math.min(areas.max, random.pick(LARGEST[grade]) - (area < 100 ? 1 : 0));
  const mean = Math.min(0.75 * areas.max, 0.13 * largest + share(2.1, 3.4));
  const thick = Math.round(
    (area / 100) *
      share(...((grade === "easy" ? [-1, 1] : grade === "expert" ? [1, 4] : [-0.5, 2.5]) as [number, number])),
  );
  const goals = [
    someIslandOf(largest),
    meanIslandOf(mean),
    clueShare("clues", touchingAtCorners, 0, share(0.05, 0.9)),
    clueShare("clues", onEdge, edgeShare(options) * share(0.6, 1.7), 1),
    between("ending", seaLoops, 0, Math.round((area / 100) * share(-0.4, 1.1))),
    between("ending", straightIslands, 0, Math.round((area / 100) * share(0.5, 4))),
    clueShare("ending", atTips, share(0.55, 0.9), 1),
  ];
  if (maxOnesShare === undefined && areas.max > 2)
    goals.push(fewOnes(grade === "expert" ? 0.1 : Math.max(0, share(-0.05, 0.35))));
  if (areas.max > 4)
    goals.push(
      between("ending", thickIslands, thick, Math.max(0, thick) + Math.floor(area / 101)),
      between("ending", landIn, Math.floor(area * share(0.41, 0.49))),
    );
  return {
    maxIsland: largest + (area > 150 ? 3 : 0),
    sites: Math.round((0.45 * area) / Math.max(mean, areas.min)),
    goals,
  };
}

export const design: Design = {
  ownOptions: [],
  ownGoals: {},
  smallestIsland: 1,
  largestArea: 1600,
  numbersPerIsland: 1,
  mendingSteps: { start: 40, move: 30 },
  habits: {
    styles: { symmetric: 34, "few-numbers": 15, "small-islands": 5, "large-islands": 5, plain: 41 },
    grades: { easy: 35, medium: 11, hard: 44, expert: 10 },
    firstKeySteps: { medium: [0.4, 0.6, 0.85, 0.85, 0.85], hard: [0.3, 0.45, 0.7, 0.85, 0.85, 0.85] },
    easyAtAGlance: 0.55,
    distances: ["out-of-reach", "unreachable", "stray-owner", "pool-owner"],
    solverWork: { hard: 400, expert: [550, 1300] },
    smallIsland: 4,
    numberSets: [
      [2],
      [3],
      [4],
      [4],
      [5],
      [2, 3],
      [3, 4],
      [4, 5],
      [2, 4],
      [1, 5],
      [1, 2, 3],
      [2, 3, 4],
      [1, 3, 4],
      [1, 3, 5],
      [3, 4, 5],
      [2, 4, 6],
    ],
  },
  areasFor: (options) => numberedAreas(options, 1),
  drawLook,
  misfit: numberedMisfit,
  writeClues: (sketch, random) => writeNumber(sketch, numberCells(sketch, random)[0], sketch.size),
  varyClues: moveNumber,
};
