import type { Size } from "../../model/chart.js";
import { type ChartOptions, type Style, SYMMETRIES, type Symmetry } from "../../model/options.js";
import type { Random } from "../../model/random.js";
import type { Candidate } from "./candidate.js";
import { imagesOf, type Request } from "./request.js";

/** What a style does to a request, and what it promises of a chart. */
interface Theme {
  /** The options that give one chart the style. They may conflict with the request. */
  draw(request: Request, random: Random): Partial<ChartOptions>;
  /** Why no chart of the request can have the style, where that is plain. */
  findClash?(request: Request): string | undefined;
  /** How a chart is not of the style, in words that follow "but", if it is not. */
  findFault(candidate: Candidate): string | undefined;
  readonly needs: "clues" | "ending";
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

function isSymmetric({ puzzle, clues, request: { board } }: Candidate, symmetry: Symmetry): boolean {
  return puzzle.clues.every((clue) => imagesOf(board, clue, symmetry).every((image) => clues[board.indexOf(image)]));
}

const THEMES: Readonly<Partial<Record<Style, Theme>>> = {
  symmetric: {
    needs: "clues",
    draw: ({ options }, random) => ({ symmetry: options.symmetry ?? random.pick(USUAL_SYMMETRIES) }),
    // A symmetry that the options name has a goal of its own. A quarter turn's includes a half turn's.
    findFault: (candidate) =>
      candidate.request.options.symmetry ||
      SYMMETRIES.some((symmetry) => symmetry !== "rotate90" && isSymmetric(candidate, symmetry))
        ? undefined
        : "the clues' places have no symmetry",
  },
  "few-numbers": {
    needs: "clues",
    draw: ({ options: { numbers, eachOnce, minIsland = 1 }, design }, random) => {
      if (numbers) return { numbers: eachOnce ? numbers : random.shuffle([...numbers]).slice(0, FEW_NUMBERS) };
      const set = random.pick(design.habits.numberSets);
      const rise = Math.max(0, Math.ceil(minIsland / (design.numbersPerIsland || 1)) - Math.min(...set));
      return { numbers: set.map((value) => value + rise) };
    },
    findClash: ({ options: { numbers, eachOnce } }) =>
      eachOnce && new Set(numbers).size > FEW_NUMBERS
        ? `The style few-numbers has at most ${FEW_NUMBERS} different numbers.`
        : undefined,
    findFault: ({ numbers }) => {
      const { size } = new Set(numbers);
      return size > FEW_NUMBERS ? `the clues carry ${size} different numbers, more than ${FEW_NUMBERS}` : undefined;
    },
  },
  "small-islands": {
    needs: "ending",
    draw: ({ options: { maxIsland = Infinity }, design }) => ({
      maxIsland: Math.min(maxIsland, design.habits.smallIsland),
    }),
    findClash: ({ options: { minIsland = 1, minLargest = 1 }, design: { habits } }) =>
      Math.max(minIsland, minLargest) > habits.smallIsland
        ? `The style small-islands has no island of more than ${habits.smallIsland} cells.`
        : undefined,
    findFault: ({
      islands,
      request: {
        design: { habits },
      },
    }) =>
      islands.some(({ length }) => length > habits.smallIsland)
        ? `an island has more than ${habits.smallIsland} cells`
        : undefined,
  },
  "large-islands": {
    needs: "ending",
    draw: ({ options }, random) => {
      const least = largeIslandOn(options);
      return { minLargest: Math.max(options.minLargest ?? 0, least + random.below(1 + random.below(least + 1))) };
    },
    findClash: ({ board, areas }) =>
      areas.max < largeIslandOn(board)
        ? `On this board, the style large-islands has an island of at least ${largeIslandOn(board)} cells.`
        : undefined,
    findFault: ({ islands, puzzle }) =>
      islands.every(({ length }) => length < largeIslandOn(puzzle))
        ? `no island has ${largeIslandOn(puzzle)} cells`
        : undefined,
  },
};

export function themeOf(style: Style | undefined): Theme | undefined {
  return style && THEMES[style];
}
