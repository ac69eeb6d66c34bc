import type { Candidate } from "../../../engines/generator/candidate.js";
import type { Design, Look } from "../../../engines/generator/design.js";
import { holds, noneOf, type OptionGoals } from "../../../engines/generator/goals.js";
import {
  atTips,
  between,
  clueShare,
  drawCount,
  drawShare,
  edgeShare,
  landIn,
  meanIslandOf,
  onEdge,
  seaLoops,
  straightIslands,
  thickIslands,
  touchingAtCorners,
  twoApart,
} from "../../../engines/generator/look.js";
import {
  moveNumber,
  numberAt,
  numberCells,
  numberedAreas,
  numberedMisfit,
  writeNumber,
} from "../../../engines/generator/numbered.js";
import { isRoomy, type Request } from "../../../engines/generator/request.js";
import type { Sketch } from "../../../engines/generator/sketch.js";
import { TUNING } from "../../../engines/generator/tuning.js";
import type { Grade } from "../../../model/chart.js";
import { cellName } from "../../../model/grid.js";
import type { ChartOptions } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";
import { countChoices, misleads } from "./partners.js";

const STONES = 2;

/** The largest islands to draw from. A large one's partner takes hard techniques, and a long what-if runs along one. */
const LARGEST: Readonly<Record<Grade, readonly number[]>> = {
  easy: [5, 5, 6, 6, 7],
  medium: [5, 5, 6, 6, 7],
  hard: [5, 5, 5, 6, 6, 7, 8, 9],
  expert: [7, 7, 8, 8, 9, 10],
};

function stoneBeside(cell: number, { clues, request: { board } }: Candidate): number | undefined {
  const side = board.sides.find((step) => clues[cell + step]);
  return side && cell + side;
}

const ownGoals: OptionGoals = {
  partnerChoice: (isAsked, { board }) =>
    isAsked
      ? holds(
          "clues",
          "partner-choice",
          "No stone has more than one partner within reach.",
          ({ puzzle }) => countChoices(puzzle, 1, board) > 0,
        )
      : undefined,
  misleadingPartner: (isAsked) =>
    isAsked
      ? holds(
          "ending",
          "misleading-partner",
          "No stone has a wrong partner nearer than its true one.",
          ({ puzzle, ending }) => misleads(puzzle, ending),
        )
      : undefined,
  // Two stones side by side give their pairing away, so setters never place them so, unless a layout does.
  adjacentStones: (isAllowed, { board, pinned }) =>
    isAllowed
      ? undefined
      : noneOf(
          "clues",
          "adjacent-stones",
          (made) => made.places.filter((cell) => stoneBeside(cell, made) && !pinned.has(cell)),
          (name, cell, made) =>
            `The stones at ${name} and ${cellName(board.cellAt(stoneBeside(cell, made) ?? cell))} are side by side.`,
        ),
};

/** Some requests can be met only with stones side by side, or only a few times without. One that says `false` means it. */
function concede(options: ChartOptions): Partial<ChartOptions> | undefined {
  const { ending, layout, grade, maxScore, maxTechnique, techniques, maxIsland = Infinity, numbers } = options;
  const mayBeEasy = grade === "easy" || (maxScore ?? maxTechnique ?? techniques) !== undefined;
  const isTight =
    !isRoomy(options) || ending || layout || mayBeEasy || maxIsland < 4 || numbers?.every((value) => value === 1);
  return isTight && options.adjacentStones === undefined ? { adjacentStones: true } : undefined;
}

/** Shares out the island's area between its stones. Unless it is to be done `afresh`, one keeps its number if it can. */
function splitArea(sketch: Sketch, random: Random, afresh: boolean): void {
  const {
    size,
    request: {
      given,
      options: { numbers },
    },
  } = sketch;
  const stones = random.shuffle(numberCells(sketch, random));
  const [kept, other] = given[stones[1]] ? stones.toReversed() : stones;
  const old = afresh && !given[kept] ? undefined : numberAt(sketch, kept);
  const splits = numbers?.filter((share) => numbers.includes(size - share));
  const mayKeep = old !== undefined && (splits ? splits.includes(old) : old < size);
  const value = mayKeep ? old : splits ? random.pick(splits) : 1 + random.below(size - 1);
  writeNumber(sketch, kept, value);
  writeNumber(sketch, other, size - value);
}

function drawLook({ area, areas, options }: Request, random: Random): Look {
  const share = (least: number, most: number): number => drawShare(area, least, most, random);
  const count = (least: number, most: number): number => drawCount(area, least, most, random);
  const maxIsland = random.pick(LARGEST[options.grade ?? "hard"]);
  const mean = Math.min(0.75 * areas.max, 0.07 * maxIsland + (area > 400 ? 3.1 : share(3, 3.5)));
  const tips = share(0.68, 0.88);
  const goals = [meanIslandOf(mean)];
  // A large board, or a grade that few charts have, leaves little to spare.
  if (area <= 400 && (options.grade ?? "hard") === "hard")
    goals.push(
      clueShare("clues", touchingAtCorners, 0, share(0.4, 0.75)),
      between("ending", landIn, Math.floor(area * share(0.41, 0.46))),
      clueShare("ending", atTips, tips - 0.1, tips),
      clueShare("clues", onEdge, edgeShare(options) * share(0.9, 1.4), 1),
      clueShare("clues", twoApart, share(0.6, 0.95), 1),
      between("clues", ({ places }) => places.length, STONES * count(9.5, 12), Infinity, TUNING.cost.miss),
      between("ending", straightIslands, count(2.5, 6), Infinity, TUNING.cost.miss),
      between("ending", thickIslands, 0, count(0, 1.5)),
      between("ending", seaLoops, count(-0.5, 2.5)),
    );
  return { maxIsland, sites: Math.round((STONES * 0.45 * area) / Math.max(mean, areas.min)), goals };
}

export const design: Design = {
  ownOptions: ["partnerChoice", "misleadingPartner", "adjacentStones"],
  ownGoals,
  smallestIsland: STONES,
  largestArea: 900,
  numbersPerIsland: STONES,
  mendingSteps: { start: 60, move: 40 },
  lookPolish: 2,
  strollSteps: 9,
  habits: {
    styles: { symmetric: 6, "few-numbers": 8, "small-islands": 3, "large-islands": 2, plain: 81 },
    grades: { easy: 0, medium: 16, hard: 82, expert: 2 },
    firstKeySteps: { medium: [0.3], hard: [0.3, 0.5, 0.7, 0.85] },
    easyAtAGlance: 0,
    hardByCases: 0.3,
    uses: [],
    solverWork: { hard: 750, expert: [420, 1400] },
    smallIsland: 4,
    numberSets: [
      [1, 2],
      [2, 3],
      [1, 2, 3],
      [1, 2, 3],
      [1, 2, 4],
    ],
  },
  areasFor(options) {
    const { min, max } = numberedAreas(options, STONES);
    return { min: options.adjacentStones || options.layout ? min : Math.max(min, STONES + 1), max };
  },
  concede,
  numberType: () => "number",
  drawLook,
  misfit: numberedMisfit,
  writeClues: (sketch, random) => splitArea(sketch, random, false),
  varyClues(sketch, focus, random) {
    if (sketch.request.isSited || random.chance(0.3)) splitArea(sketch, random, true);
    else moveNumber(sketch, focus, random);
  },
};
