import type { Candidate } from "../../../engines/generator/candidate.js";
import type { Design, Look } from "../../../engines/generator/design.js";
import { holds, noneOf, type OptionGoals, someIslandOf } from "../../../engines/generator/goals.js";
import {
  atMostClues,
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
} from "../../../engines/generator/look.js";
import type { Request } from "../../../engines/generator/request.js";
import { TUNING } from "../../../engines/generator/tuning.js";
import type { Clue } from "../../../model/chart.js";
import { cellName } from "../../../model/grid.js";
import { type ChartOptions, CLUE_KINDS, type ClueKind } from "../../../model/options.js";
import type { Random } from "../../../model/random.js";
import { kindOf, misfit, varyClues, writeClues } from "./clues.js";

/** A cell of each island that has no clue. */
function unmarkedIn({ islands, clues }: Candidate): number[] {
  return islands.filter((island) => island.every((cell) => !clues[cell])).map(([cell]) => cell);
}

const isAmong = (kinds: readonly ClueKind[], clue: Clue): boolean => kinds.some((kind) => kind === kindOf(clue));

const ownGoals: OptionGoals = {
  clueKinds: (kinds) =>
    noneOf(
      "clues",
      "clue-kinds",
      ({ places, puzzle }) => places.filter((_, index) => !isAmong(kinds, puzzle.clues[index])),
      (name) => `The clue at ${name} is not of the kinds allowed.`,
    ),
  unmarked: (rule) =>
    rule === "required"
      ? holds(
          "ending",
          "unmarked-island",
          "Every island has a clue, but one should have none.",
          (made) => unmarkedIn(made).length > 0,
        )
      : noneOf("ending", "unmarked-island", unmarkedIn, (name) => `The island at ${name} has no clue.`),
};

function drawLook({ area, areas, options }: Request, random: Random): Look {
  const share = (least: number, most: number): number => drawShare(area, least, most, random);
  const isSmall = area < 100;
  const clues = Math.floor(area * Math.min(0.65 / areas.min, isSmall ? share(0.15, 0.18) : share(0.1, 0.15)));
  const countOf = (kind: ClueKind) => (made: Candidate) =>
    made.puzzle.clues.filter((clue) => kindOf(clue) === kind).length;
  const goals = [
    atMostClues(clues),
    meanIslandOf(Math.min(0.75 * areas.max, isSmall ? share(4, 4.6) : share(4.2, 5.8))),
    someIslandOf(Math.min(areas.max, isSmall ? 5 : Math.round(share(6, 12)))),
    ...(options.clueKinds ?? CLUE_KINDS).map((kind) =>
      between("clues", countOf(kind), Math.max(1, Math.floor(clues / 7))),
    ),
  ];
  // Long Ls are hard enough to draw without sites to fit them to.
  const sites = areas.min > 5 ? 0 : clues;
  // Expert charts are too rare to choose among, and long Ls make them rarer.
  if (options.grade === "expert")
    return { maxIsland: 18, sites, goals: [atMostClues(clues + 2), between("ending", landIn, 0.41 * area)] };
  if (isSmall) return { maxIsland: area, sites, goals };
  goals.push(
    clueShare("clues", onEdge, edgeShare(options) * share(0.7, 1.4), 1),
    between("ending", landIn, Math.floor(area * share(0.42, 0.49)), Infinity, 2 * TUNING.cost.blemish),
    between("ending", seaLoops, drawCount(area, 0.2, 2.8, random), Infinity, 1.5 * TUNING.cost.miss),
    clueShare("ending", atTips, 0, share(0.35, 0.7)),
  );
  return { maxIsland: 18, sites, goals };
}

/** Few endings of long Ls fit a half turn. Numbers alone can hold them, given room and hard techniques. */
function numberType(options: ChartOptions): "circle" | undefined {
  const { width, height, minIsland = 0, symmetry, grade, clueKinds = CLUE_KINDS, layout, minimal } = options;
  const suits = minIsland >= 7 && symmetry === "rotate180" && grade === "hard" && width * height >= 100;
  return suits && clueKinds.includes("number") && !layout && !minimal ? "circle" : undefined;
}

function findConflict({ options, layout }: Request): string | undefined {
  const { width, height, minIsland = 0, minLargest = 0, numbers, eachOnce, clueKinds } = options;
  const area = Math.max(minIsland, minLargest, ...(eachOnce ? (numbers ?? []) : []));
  if (width < 2 || height < 2) return `No L fits on a ${width}x${height} board.`;
  if (area > width + height - 1) return `No L of ${area} cells fits on a ${width}x${height} board.`;
  if (numbers && clueKinds?.includes("number") === false)
    return "Numbers are asked for, but no kind of clue that carries one is allowed.";
  const clue = clueKinds && layout.clues.find((given) => !isAmong(clueKinds, given));
  return clue && `The layout's clue at ${cellName(clue)} is not of the kinds allowed.`;
}

export const design: Design = {
  ownOptions: ["clueKinds", "unmarked", "minimal"],
  ownGoals,
  smallestIsland: 3,
  largestArea: 900,
  numbersPerIsland: 0,
  mendingSteps: { start: 300, move: 40 },
  lookPolish: 1,
  strollSteps: 3,
  habits: {
    styles: { symmetric: 5, "few-numbers": 5, "small-islands": 6, "large-islands": 6, plain: 78 },
    grades: { easy: 8, medium: 16, hard: 74, expert: 2 },
    firstKeySteps: { medium: [0.6, 0.85, 0.85], hard: [0.7, 0.88, 0.88, 0.88] },
    easyAtAGlance: 0,
    hardByCases: 0.15,
    uses: [],
    solverWork: { hard: 350, expert: [450, 1200] },
    smallIsland: 5,
    numberSets: [[4], [5], [3, 4], [4, 6], [5, 7], [3, 4, 5], [4, 5, 6], [3, 5, 7]],
  },
  areasFor: () => ({ min: 3, max: Infinity }),
  findConflict,
  numberType,
  drawLook,
  misfit,
  writeClues,
  varyClues,
};
