import type { Design } from "../../../engines/generator/design.js";
import { isRoomy } from "../../../engines/generator/frame.js";
import {
  moveNumber,
  numberCells,
  numberedAreas,
  numberedFaces,
  numberedMisfit,
  writeNumber,
} from "../../../engines/generator/numbered/numbers.js";
import { Rehearsal } from "../../../engines/generator/numbered/rehearsal.js";
import { runsThrough } from "../../../engines/generator/numbered/rehearsal-goal.js";
import { sprawling, type Tactics } from "../../../engines/generator/tactics.js";
import type { ChartOptions } from "../../../model/options.js";
import { drawLook, habits } from "./look.js";

/** With a free hand on a middling board the two methods are as quick, and numbers that come first give the better look. */
function suitsClueSearch(options: ChartOptions): boolean {
  const { width, height, numbers, minIsland = 1, minLargest, layout, technique, minScore } = options;
  if (layout || technique !== undefined || minScore !== undefined) return numbers !== undefined;
  const isNarrow = numbers !== undefined && (Math.min(...numbers) >= 3 || numbers.length === 1);
  return isNarrow || minIsland >= 4 || (isRoomy(options) && width * height <= (minLargest ? 225 : 150));
}

function sprawlFor(options: ChartOptions): Tactics | undefined {
  const { minIsland = 1, symmetry } = options;
  return minIsland >= 7 && symmetry ? { ...sprawling(options), effort: 2, huddle: 3 } : undefined;
}

export const design: Design = {
  ownOptions: [],
  smallestIsland: 1,
  largestArea: 1600,
  cluesPerIsland: 1,
  hasOptionalClues: false,
  mendingSteps: 40,
  habits,
  areasFor: (options) => numberedAreas(options, 1),
  facesFor: () => numberedFaces(false),
  suitsClueSearch,
  sprawlFor,
  findConflict: () => undefined,
  findUnmet: () => [],
  drawLook,
  goalsFor: () => [],
  rehearse: (board, tier) => runsThrough(new Rehearsal(board, 1, tier === "medium")),
  misfit: (island, sketch) => numberedMisfit(island, sketch, 1),
  dress: (island, sketch, random) => writeNumber(sketch, numberCells(island, sketch, 1, random)[0], island.size),
  varyClues: moveNumber,
};
