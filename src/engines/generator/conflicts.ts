import { type Ending, GRADES, LAND, numberOn, SEA } from "../../model/chart.js";
import { cellName, drawEnding, islandsOf } from "../../model/grid.js";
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
import { findViolations, islandsWithClues } from "../checker/ending.js";
import { findFormFlaws } from "../checker/form.js";
import { islandViolation } from "../checker/island.js";
import type { Rules } from "../checker/rules.js";
import type { Design } from "./design.js";
import { findNumberClash } from "./number-conflicts.js";
import type { Request } from "./request.js";
import { themeOf } from "./styles.js";

/** The first option whose value means nothing. */
export function findBadOption(rules: Rules, options: ChartOptions): Problem | undefined {
  const [sizeFlaw] = findFormFlaws(rules, { ...options, clues: [] });
  const message = findBadValue(options);
  return sizeFlaw ?? (message === undefined ? undefined : { code: "bad-option", message });
}

/** The first reason, of those that need no search, why no chart can have the form that is asked for. */
export function findConflict(rules: Rules, request: Request<Design>): Problem | undefined {
  const { options, design, layout } = request;
  const message =
    findBoardClash(request) ??
    findRangeClash(request) ??
    findLayoutClash(request) ??
    design.findConflict?.(request) ??
    findNumberClash(request) ??
    themeOf(options.style)?.findClash?.(request);
  if (message) return { code: "conflicting-options", message };
  return findFormFlaws(rules, layout)[0] ?? (options.ending && findEndingFault(rules, request, options.ending));
}

function findBadValue(options: ChartOptions): string | undefined {
  const { numbers, clueKinds, techniques } = options;
  const firstBad = (
    names: readonly (keyof ChartOptions)[],
    isGood: (value: number) => boolean,
    rule: string,
  ): string | undefined => {
    const name = names.find(
      (each) => options[each] !== undefined && !(typeof options[each] === "number" && isGood(options[each])),
    );
    return name && `${name} must be ${rule}, not ${options[name]}.`;
  };
  const isArea = (value: number): boolean => Number.isInteger(value) && value >= 1;
  const isBadList = (list: unknown): boolean => list !== undefined && !(Array.isArray(list) && list.length > 0);
  if (isBadList(numbers) || numbers?.every(isArea) === false)
    return "numbers must list at least one whole number, and none below 1.";
  if (isBadList(clueKinds)) return "clueKinds must list at least one kind.";
  if (isBadList(techniques)) return "techniques must list at least one technique.";
  return (
    firstBad(["minIsland", "maxIsland", "minLargest"], isArea, "a whole number from 1 up") ??
    firstBad(["minScore", "maxScore"], (score) => Number.isFinite(score) && score >= 0, "a number from 0 up") ??
    firstBad(["maxOnesShare", "firstKeyStep"], (share) => share >= 0 && share <= 1, "from 0 to 1") ??
    firstBad(
      ["maxWhatIfs", "minKeySteps"],
      (count) => count >= 0 && count === Math.floor(count),
      "a whole number from 0 up",
    ) ??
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

function findBoardClash({ options, design, area }: Request): string | undefined {
  const { family, width, height, symmetry } = options;
  const foreign = FAMILY_OPTIONS.find((name) => isGiven(options[name]) && !design.ownOptions.includes(name));
  if (foreign) return `The option ${foreign} does not apply to ${family}.`;
  if (area > design.largestArea)
    return `A ${width}x${height} board has ${area} cells, but ${family} is generated up to ${design.largestArea}.`;
  return symmetry === "rotate90" && width !== height
    ? `rotate90 needs a square board, not ${width}x${height}.`
    : undefined;
}

function findRangeClash({ options, design: { smallestIsland } }: Request): string | undefined {
  const { family, width, height, minIsland = 1, maxIsland = Infinity, maxOnesShare = 1 } = options;
  const { minScore = 0, maxScore = Infinity, minLargest = 1 } = options;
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

function findLayoutClash({ options, design, layout, board, area, pinned, barred }: Request): string | undefined {
  const { width, height, maxIsland = area - 1, exactLayout, symmetry } = options;
  const { numbersPerIsland } = design;
  if (!options.layout) return exactLayout ? "An exact layout needs a layout." : undefined;
  if (layout.width !== width || layout.height !== height)
    return `The layout is ${layout.width}x${layout.height}, but the board is ${width}x${height}.`;
  const tooLarge = layout.clues.find((clue) => (numberOn(clue) ?? 0) > maxIsland);
  if (tooLarge) return `The layout's clue at ${cellName(tooLarge)} needs an island of more than ${maxIsland} cells.`;
  const drawing = drawEnding(options, (row, col) => pinned.has(board.indexOf({ row, col })));
  const crowd = islandsOf(drawing).find((cells) => numbersPerIsland > 0 && cells.length > numbersPerIsland);
  if (crowd)
    return `The clues at ${crowd.slice(0, 3).map(cellName).join(", ")} touch, which puts too many in one island.`;
  const torn = [...pinned].find((cell) => barred.has(cell));
  if (torn) return `Under ${symmetry}, ${cellName(board.cellAt(torn))} would have to get a clue and to get none.`;
  if (pinned.size + barred.size < area) return undefined;
  if (pinned.size === 0) return "The layout leaves no cell for a clue.";
  return pinned.size % (numbersPerIsland || 1) !== 0
    ? `Each island has ${numbersPerIsland} clues, so the layout's ${pinned.size} cannot be all that there are.`
    : undefined;
}

/** The first rule that a designer's drawing breaks, whatever clues it gets. */
function findEndingFault(
  rules: Rules,
  { design, layout, pinned, board }: Request,
  ending: Ending,
): Problem | undefined {
  const { numbersPerIsland, smallestIsland } = design;
  // Where every island needs numbers, its own rule cannot be judged before it has them.
  const [violation] = findViolations(
    numbersPerIsland === 0 ? rules : { ...rules, checkIsland: () => [] },
    layout,
    ending,
  );
  if (violation) return violation;
  if (![SEA, LAND].every((symbol) => ending.some((row) => row.includes(symbol))))
    return { code: "bare-ending", message: "An ending must have both sea and land." };
  const drowned = [...pinned].map((cell) => board.cellAt(cell)).find(({ row, col }) => ending[row][col] === SEA);
  if (drowned)
    return { code: "clue-in-sea", message: `The clue at ${cellName(drowned)} must be land.`, cells: [drowned] };
  const islands = islandsWithClues(layout, ending);
  const cramped = islands.find(({ cells }) => cells.length < smallestIsland);
  if (cramped) return islandViolation(cramped, "island-size", `must have at least ${smallestIsland} cells`);
  return islands
    .filter(({ clues }) => clues.length >= numbersPerIsland)
    .flatMap((island) => rules.checkIsland(island))[0];
}
