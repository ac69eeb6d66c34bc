import type { Design, Look } from "../../engines/generator/design.js";
import { fewOnes, someIslandOf } from "../../engines/generator/goals.js";
import {
  between,
  clueShare,
  drawCount,
  drawShare,
  meanIslandOf,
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
import { TUNING } from "../../engines/generator/tuning.js";
import type { Grade } from "../../model/chart.js";
import type { Random } from "../../model/random.js";

/** Of published charts: their largest islands, and the range of how many in a hundred cells hold a 2x2 block. */
const BY_GRADE: Readonly<Record<Grade, { largest: readonly number[]; thick: readonly [number, number] }>> = {
  easy: { largest: [5, 5, 6, 6, 6, 7, 7, 8, 9], thick: [-1.5, 1] },
  medium: { largest: [5, 6, 6, 7, 7, 8, 9, 10], thick: [-0.5, 2.5] },
  hard: { largest: [5, 6, 7, 7, 8, 8, 9, 9, 10, 11], thick: [-0.5, 2.5] },
  expert: { largest: [7, 8, 9, 9, 9, 10], thick: [1, 3] },
};

function drawLook({ area, areas, options }: Request, random: Random): Look {
  const { grade = "medium", maxOnesShare } = options;
  const share = (least: number, most: number): number => drawShare(area, least, most, random);
  const count = (least: number, most: number): number => drawCount(area, least, most, random);
  const largest = Math.min(areas.max, random.pick(BY_GRADE[grade].largest) - (area < 100 ? 1 : 0));
  // Larger islands cost time. A medium chart should come at once, a large board has many to settle, and a symmetry
  // leaves few ways to move them.
  const base = area > 961 ? 1.7 : area > 225 ? 2.2 : share(2.1, grade === "medium" ? 2.6 : 3.4);
  const mean = Math.min(0.65 * areas.max, 0.13 * largest + base - (options.symmetry ? 0.25 : 0));
  const thick = count(...BY_GRADE[grade].thick);
  const goals = [someIslandOf(largest - 1), meanIslandOf(mean)];
  // A sea with no loop has one way to flow, which is how most of a setter's sea is found.
  if (area <= 400 && areas.max > 4) goals.push(between("ending", seaLoops, 0, count(-0.6, 1), TUNING.cost.miss));
  if (maxOnesShare === undefined && areas.max > 2)
    goals.push(fewOnes(grade === "expert" ? 0.1 : Math.max(0, share(-0.05, 0.32))));
  if (areas.max > 4) goals.push(between("ending", thickIslands, thick, thick + Math.floor(area / 101)));
  // Medium and expert charts are too rare to choose among any further, and small islands leave little choice.
  if (areas.max > 4 && grade !== "expert" && options.grade !== "medium" && area <= 400)
    goals.push(
      clueShare("clues", touchingAtCorners, 0, share(0.15, 1)),
      between("ending", straightIslands, 0, count(0.5, 4)),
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
  mendingSteps: { start: 40, move: 25 },
  lookPolish: 0.3,
  strollSteps: 4,
  habits: {
    styles: { symmetric: 34, "few-numbers": 15, "small-islands": 5, "large-islands": 8, plain: 38 },
    grades: { easy: 35, medium: 11, hard: 44, expert: 10 },
    firstKeySteps: { medium: [0.4, 0.6, 0.85, 0.85, 0.85], hard: [0.35, 0.55, 0.8, 0.88, 0.88, 0.88] },
    easyAtAGlance: 0.6,
    hardByCases: 0,
    // Setters make islands grow and the sea flow, where a search counts distances and stops pools.
    uses: [
      { ids: ["out-of-reach", "unreachable", "stray-owner", "pool-owner", "stretched-island"], most: [1, 3, 5, 8, 12] },
      { ids: ["avoid-pool", "finished-island"], most: [13, 15, 17, 20, 24] },
      { ids: ["last-cell-diagonal", "between-islands"], most: [8, 11, 13, 15, 20] },
      { ids: ["sea-exit"], least: [7, 12, 15, 18, 22] },
    ],
    solverWork: { hard: 200, expert: [450, 1500] },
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
  numberType: () => "number",
  drawLook,
  misfit: numberedMisfit,
  writeClues: (sketch, random) => writeNumber(sketch, numberCells(sketch, random)[0], sketch.size),
  varyClues: moveNumber,
};
