import { GRADES, numberOn } from "../../model/chart.js";
import { cellName, drawEnding, indexOf, islandsOf } from "../../model/grid.js";
import {
  type ChartOptions,
  CLUE_KINDS,
  FAMILY_OPTIONS,
  isGiven,
  STYLES,
  SYMMETRIES,
  UNMARKED_CHOICES,
} from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import { findFormFlaws } from "../checker/form.js";
import type { Rules } from "../checker/rules.js";
import type { Design } from "./design.js";
import { findEndingFault } from "./drawn-ending.js";
import { barredCells, layoutOf, pinnedCells } from "./layout.js";
import { findNumberClash } from "./number-conflicts.js";
import { themeOf } from "./styles.js";

/** The first reason, of those that need no search, why no chart can meet the options. */
export function findConflict(rules: Rules, design: Design, options: ChartOptions): Problem | undefined {
  const [sizeFlaw] = findFormFlaws(rules, { ...options, clues: [] });
  if (sizeFlaw) return sizeFlaw;
  const badValue = findBadValue(options);
  if (badValue) return { code: "bad-option", message: badValue };
  const layout = layoutOf(options);
  const clash =
    findForeignOption(design, options) ??
    findBoardClash(design, options) ??
    findRangeClash(design, options) ??
    findLayoutClash(design, options) ??
    findPlaceClash(design, options) ??
    findNumberClash(design, options) ??
    themeOf(options.style)?.findClash?.(options, design) ??
    design.findConflict(options, layout.clues);
  if (clash) return { code: "conflicting-options", message: clash };
  return findFormFlaws(rules, layout)[0] ?? (options.ending && findEndingFault(rules, design, options, options.ending));
}

function findBadValue(options: ChartOptions): string | undefined {
  const { minIsland, maxIsland, minLargest, maxOnesShare, minScore, maxScore, maxWhatIfs, clueKinds, numbers } =
    options;
  for (const [name, area] of [
    ["minIsland", minIsland],
    ["maxIsland", maxIsland],
    ["minLargest", minLargest],
  ] as const) {
    if (area !== undefined && !(Number.isInteger(area) && area >= 1))
      return `${name} must be a whole number from 1 up, not ${area}.`;
  }
  for (const [name, score] of [
    ["minScore", minScore],
    ["maxScore", maxScore],
  ] as const) {
    if (score !== undefined && !(Number.isFinite(score) && score >= 0))
      return `${name} must be a number from 0 up, not ${score}.`;
  }
  if (maxOnesShare !== undefined && !(maxOnesShare >= 0 && maxOnesShare <= 1)) {
    return `maxOnesShare must be from 0 to 1, not ${maxOnesShare}.`;
  }
  if (maxWhatIfs !== undefined && !(maxWhatIfs >= 0 && maxWhatIfs === Math.floor(maxWhatIfs)))
    return `maxWhatIfs must be a whole number from 0 up, not ${maxWhatIfs}.`;
  const isNumber = (value: number): boolean => Number.isInteger(value) && value >= 1;
  if (numbers !== undefined && !(Array.isArray(numbers) && numbers.length > 0 && numbers.every(isNumber)))
    return "numbers must list at least one whole number, and none below 1.";
  if (clueKinds !== undefined && !(Array.isArray(clueKinds) && clueKinds.length > 0))
    return "clueKinds must list at least one kind.";
  return (
    findStranger("grade", [options.grade], GRADES) ??
    findStranger("style", [options.style], STYLES) ??
    findStranger("symmetry", [options.symmetry], SYMMETRIES) ??
    findStranger("choice for unmarked islands", [options.unmarked], UNMARKED_CHOICES) ??
    findStranger("clue kind", clueKinds ?? [], CLUE_KINDS)
  );
}

function findStranger(
  what: string,
  values: readonly (string | undefined)[],
  known: readonly string[],
): string | undefined {
  const stranger = values.find((value) => value !== undefined && !known.includes(value));
  return stranger === undefined ? undefined : `"${stranger}" is not a ${what}. Choose from ${known.join(", ")}.`;
}

function findForeignOption({ ownOptions }: Design, options: ChartOptions): string | undefined {
  const foreign = FAMILY_OPTIONS.find((name) => isGiven(options[name]) && !ownOptions.includes(name));
  return foreign && `The option ${foreign} does not apply to ${options.family}.`;
}

function findBoardClash(
  { largestArea }: Design,
  { family, width, height, symmetry }: ChartOptions,
): string | undefined {
  if (width * height > largestArea) {
    return `A ${width}x${height} board has ${width * height} cells, but ${family} is generated up to ${largestArea}.`;
  }
  return symmetry === "rotate90" && width !== height
    ? `rotate90 needs a square board, not ${width}x${height}.`
    : undefined;
}

function findRangeClash({ smallestIsland }: Design, options: ChartOptions): string | undefined {
  const { family, width, height, minIsland = 1, maxIsland = Infinity, maxOnesShare = 1 } = options;
  const { minScore = 0, maxScore = Infinity } = options;
  const { minLargest = 1 } = options;
  const smallest = Math.max(minIsland, smallestIsland);
  if (minLargest > maxIsland) return `No island can have ${minLargest} cells if all have at most ${maxIsland}.`;
  if (minIsland > maxIsland) return `Islands cannot have at least ${minIsland} cells and at most ${maxIsland}.`;
  if (smallest > maxIsland) return `Islands in ${family} have at least ${smallest} cells, so not at most ${maxIsland}.`;
  if (Math.max(smallest, minLargest) >= width * height)
    return `A ${width}x${height} board has no room for both sea and an island of ${Math.max(smallest, minLargest)}.`;
  if (maxIsland === 1 && maxOnesShare < 1)
    return "With islands of at most 1 cell, the share of ones cannot be limited.";
  return minScore > maxScore ? `A score cannot be at least ${minScore} and at most ${maxScore}.` : undefined;
}

function findLayoutClash(design: Design, options: ChartOptions): string | undefined {
  const { width, height, maxIsland = width * height - 1 } = options;
  const layout = layoutOf(options);
  if (layout.width !== width || layout.height !== height) {
    return `The layout is ${layout.width}x${layout.height}, but the board is ${width}x${height}.`;
  }
  const tooLarge = layout.clues.find((clue) => (numberOn(clue) ?? 0) > maxIsland);
  if (tooLarge) return `The layout's clue at ${cellName(tooLarge)} needs an island of more than ${maxIsland} cells.`;
  if (design.hasOptionalClues) return undefined;
  const pinned = new Set(pinnedCells(options).map(({ row, col }) => row * width + col));
  const drawing = drawEnding(options, (row, col) => pinned.has(row * width + col));
  const crowd = islandsOf(drawing).find((cells) => cells.length > design.cluesPerIsland);
  return (
    crowd && `The clues at ${crowd.slice(0, 3).map(cellName).join(", ")} touch, which puts too many in one island.`
  );
}

function findPlaceClash({ hasOptionalClues, cluesPerIsland }: Design, options: ChartOptions): string | undefined {
  const { layout, exactLayout, symmetry } = options;
  if (!layout) return exactLayout ? "An exact layout needs a layout." : undefined;
  const pinned = pinnedCells(options);
  const barred = new Set(barredCells(options).map((cell) => indexOf(options, cell)));
  const torn = pinned.find((cell) => barred.has(indexOf(options, cell)));
  if (torn) return `Under ${symmetry}, ${cellName(torn)} would have to get a clue and to get none.`;
  if (pinned.length + barred.size < options.width * options.height) return undefined;
  if (pinned.length === 0) return "The layout leaves no cell for a clue.";
  return !hasOptionalClues && pinned.length % cluesPerIsland !== 0
    ? `Each island has ${cluesPerIsland} clues, so the layout's ${pinned.length} cannot be all that there are.`
    : undefined;
}
