import { type Ending, numberOn, type Puzzle, type Size } from "../../model/chart.js";
import { indexOf, islandsOf } from "../../model/grid.js";
import { type ChartOptions, type Style, SYMMETRIES, type Symmetry } from "../../model/options.js";
import type { Problem } from "../../model/problem.js";
import type { Random } from "../../model/random.js";
import type { Design } from "./design.js";
import { orbitOf } from "./symmetry.js";

/** What a style does to a request, and what it promises of a chart. */
interface Theme {
  /** The options that give one chart the style. They may conflict with the request. */
  draw(options: ChartOptions, design: Design, random: Random): Partial<ChartOptions>;
  /** Why no chart of the request can have the style, where that is plain. */
  findClash?(options: ChartOptions, design: Design): string | undefined;
  /** How a chart is not of the style, in words that follow "but", if it is not. */
  findFault(puzzle: Puzzle, solution: Ending, design: Design): string | undefined;
}

const FEW_NUMBERS = 3;

/** As often as setters use each. */
const USUAL_SYMMETRIES: readonly Symmetry[] = [
  ...new Array<Symmetry>(9).fill("rotate180"),
  "mirror",
  "mirror",
  "rotate90",
];

/** The least area of the largest island in the style of large ones: 12 on a 10x10 board. */
function largeIslandOn({ width, height }: Size): number {
  return Math.min(20, Math.round(0.6 * (width + height)));
}

function largestOf(solution: Ending): number {
  return Math.max(...islandsOf(solution).map((cells) => cells.length));
}

function isSymmetric(puzzle: Puzzle, symmetry: Symmetry): boolean {
  const cells = puzzle.clues;
  const places = new Set(cells.map((cell) => indexOf(puzzle, cell)));
  return cells.every((cell) => orbitOf(puzzle, cell, symmetry).every((image) => places.has(indexOf(puzzle, image))));
}

const THEMES: Readonly<Partial<Record<Style, Theme>>> = {
  symmetric: {
    draw: ({ symmetry }, _, random) => ({ symmetry: symmetry ?? random.pick(USUAL_SYMMETRIES) }),
    // A quarter turn's symmetry includes a half turn's.
    findFault: (puzzle) =>
      SYMMETRIES.some((symmetry) => symmetry !== "rotate90" && isSymmetric(puzzle, symmetry))
        ? undefined
        : "the clues' places have no symmetry",
  },
  "few-numbers": {
    draw: ({ numbers, eachOnce, minIsland = 1 }, { habits, cluesPerIsland }, random) => {
      if (numbers) return { numbers: eachOnce ? numbers : random.shuffle([...numbers]).slice(0, FEW_NUMBERS) };
      const set = random.pick(habits.numberSets);
      const rise = Math.max(0, Math.ceil(minIsland / Math.floor(cluesPerIsland)) - Math.min(...set));
      return { numbers: set.map((value) => value + rise) };
    },
    findClash: ({ numbers, eachOnce }) =>
      eachOnce && new Set(numbers).size > FEW_NUMBERS
        ? `The style few-numbers has at most ${FEW_NUMBERS} different numbers.`
        : undefined,
    findFault: ({ clues }) => {
      const { size } = new Set(clues.flatMap((clue) => numberOn(clue) ?? []));
      return size > FEW_NUMBERS ? `the clues carry ${size} different numbers, more than ${FEW_NUMBERS}` : undefined;
    },
  },
  "small-islands": {
    draw: ({ maxIsland = Infinity }, { habits }) => ({ maxIsland: Math.min(maxIsland, habits.smallIsland) }),
    findClash: ({ minIsland = 1, minLargest = 1 }, { habits: { smallIsland } }) =>
      Math.max(minIsland, minLargest) > smallIsland
        ? `The style small-islands has no island of more than ${smallIsland} cells.`
        : undefined,
    findFault: (_, solution, { habits: { smallIsland } }) =>
      largestOf(solution) > smallIsland ? `an island has more than ${smallIsland} cells` : undefined,
  },
  "large-islands": {
    draw: (options, _, random) => {
      const least = largeIslandOn(options);
      return { minLargest: Math.max(options.minLargest ?? 0, least + random.below(1 + random.below(least + 1))) };
    },
    findClash: (options, design) =>
      Math.min(options.maxIsland ?? Infinity, design.areasFor(options).max) < largeIslandOn(options)
        ? `On this board, the style large-islands has an island of at least ${largeIslandOn(options)} cells.`
        : undefined,
    findFault: (puzzle, solution) =>
      largestOf(solution) < largeIslandOn(puzzle) ? `no island has ${largeIslandOn(puzzle)} cells` : undefined,
  },
};

export function themeOf(style: Style | undefined): Theme | undefined {
  return style && THEMES[style];
}

export function findUnmetStyle({ style }: ChartOptions, design: Design, puzzle: Puzzle, solution: Ending): Problem[] {
  const fault = themeOf(style)?.findFault(puzzle, solution, design);
  return fault ? [{ code: "wrong-style", message: `The style is ${style}, but ${fault}.` }] : [];
}
