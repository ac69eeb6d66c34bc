// Measures how default charts look, beside the published ones, and fails if a figure misses its bound.
import { Command } from "commander";
import { gradePuzzle } from "../src/chart/grade.js";
import { parseSize, wholeNumber } from "../src/cli/shared/options.js";
import { islandsWithClues } from "../src/engines/checker/ending.js";
import { countChoices } from "../src/families/pairs/generator/partners.js";
import { kindOf } from "../src/families/sashikabe/generator/fit.js";
import { readL } from "../src/families/sashikabe/shape.js";
import type { Ending, FamilyId, Puzzle, Size } from "../src/model/chart.js";
import { distance } from "../src/model/grid.js";
import { CLUE_KINDS } from "../src/model/options.js";
import { SkerryError } from "../src/model/problem.js";
import { generatePack } from "../src/pack/making/generate-pack.js";
import { PUBLISHED_FILES, readCorpus } from "./support/corpus.js";
import { runScript } from "./support/script.js";

interface Options {
  readonly corpus?: string;
  readonly size: Size;
  readonly count: number;
  readonly seed: string;
}

interface Sample {
  readonly puzzle: Puzzle;
  readonly islands: ReturnType<typeof islandsWithClues>;
}

/** A ratio, pooled over all charts: `of` gives one chart's numerator and denominator. */
interface Figure {
  readonly name: string;
  of(sample: Sample): readonly [number, number];
  readonly isMean?: boolean;
  readonly min?: number;
  readonly max?: number;
}

const share = <T>(items: readonly T[], test: (item: T) => boolean): [number, number] => [
  items.filter(test).length,
  items.length,
];

const longestArm = (cells: Sample["islands"][number]["cells"]): number => {
  const shape = readL(cells);
  return shape ? Math.max(...shape.arms.map(({ tip }) => distance(tip, shape.bend))) : 0;
};

const clued: Figure = {
  name: "Cells with a clue",
  of: ({ puzzle }) => [puzzle.clues.length, puzzle.width * puzzle.height],
};
const meanIsland: Figure = {
  name: "Mean island",
  isMean: true,
  of: ({ islands }) => [islands.flatMap(({ cells }) => cells).length, islands.length],
};
const opening: Figure = {
  name: "Charts below expert with an easy opening",
  min: 1,
  of: ({ puzzle }) => {
    const { grade, openingMoves } = gradePuzzle(puzzle, { timeoutSeconds: Infinity });
    return grade === "expert" ? [0, 0] : [Number(openingMoves > 0), 1];
  },
};

const FIGURES: Readonly<Record<FamilyId, readonly Figure[]>> = {
  nurikabe: [
    clued,
    { ...meanIsland, min: 3.5 },
    { name: "Islands of one cell", max: 0.15, of: ({ islands }) => share(islands, ({ cells }) => cells.length === 1) },
    {
      name: "Charts with an island of 8 or more",
      min: 0.4,
      of: ({ islands }) => [Number(islands.some(({ cells }) => cells.length >= 8)), 1],
    },
    opening,
  ],
  pairs: [
    clued,
    { ...meanIsland, min: 3.9 },
    {
      name: "Stones that are 1",
      of: ({ puzzle }) => share(puzzle.clues, (clue) => "value" in clue && clue.value === 1),
    },
    {
      name: "Stones with a choice of partner",
      min: 0.25,
      of: ({ puzzle }) => [countChoices(puzzle, Infinity), puzzle.clues.length],
    },
    opening,
  ],
  sashikabe: [
    { ...clued, max: 0.14 },
    meanIsland,
    ...CLUE_KINDS.map(
      (kind): Figure => ({
        name: `Clues of the kind ${kind}`,
        min: 0.1,
        of: ({ puzzle }) => share(puzzle.clues, (clue) => kindOf(clue) === kind),
      }),
    ),
    {
      name: "Islands with an arm of 4 or more",
      min: 0.15,
      of: ({ islands }) => share(islands, ({ cells }) => longestArm(cells) >= 4),
    },
    {
      name: "Charts with an unmarked island",
      min: 0.4,
      of: ({ islands }) => [Number(islands.some(({ clues }) => clues.length === 0)), 1],
    },
    opening,
  ],
};

function samplesOf(charts: readonly { puzzle: Puzzle; solution?: Ending }[]): Sample[] {
  return charts.flatMap(({ puzzle, solution }) =>
    solution ? [{ puzzle, islands: islandsWithClues(puzzle, solution) }] : [],
  );
}

function generated(family: FamilyId, { size, count, seed }: Options): Sample[] {
  const { pack, shortfall } = generatePack({ options: { family, ...size }, count, seed });
  if (shortfall) throw new SkerryError("shortfall", shortfall);
  return samplesOf(pack.charts.map((chart) => ({ puzzle: chart, solution: chart.solution })));
}

function published(family: FamilyId, { corpus }: Options): Sample[] {
  if (!corpus) return [];
  // Only a chart that is known to be unique can be graded.
  const proved = readCorpus(corpus, family).filter(({ status }) => status === "unique");
  return samplesOf(proved.filter(({ puzzle }) => Math.max(puzzle.width, puzzle.height) <= 14));
}

function pooled(figure: Figure, samples: readonly Sample[]): number {
  const ratios = samples.map(figure.of);
  return ratios.reduce((sum, [part]) => sum + part, 0) / ratios.reduce((sum, [, whole]) => sum + whole, 0);
}

function reportFigure(family: FamilyId, figure: Figure, ours: Sample[], theirs: Sample[]): boolean {
  const { name, isMean, min, max } = figure;
  const show = (value: number): string =>
    Number.isNaN(value) ? "" : isMean ? value.toFixed(2) : `${(100 * value).toFixed(0)}%`;
  const value = pooled(figure, ours);
  const holds = value >= (min ?? 0) && value <= (max ?? Infinity);
  const bound = min !== undefined ? `at least ${show(min)}` : max !== undefined ? `at most ${show(max)}` : "";
  console.log(
    `| ${family} | ${name} | ${show(value)} | ${show(pooled(figure, theirs))} | ${bound}${holds ? "" : ": MISSED"} |`,
  );
  return holds;
}

await runScript(
  new Command("npm run measure:look --")
    .option("--corpus <folder>", "published charts to set beside them")
    .option("--size <WxH>", "the board", parseSize, { width: 10, height: 10 })
    .option("--count <n>", "charts a family", wholeNumber(1), 200)
    .option("--seed <text>", "the seed", "look"),
  async (options: Options) => {
    console.log("| Family | Figure | Generated | Published | Bound |\n|---|---|---|---|---|");
    return PUBLISHED_FILES.flatMap((family) => {
      const [ours, theirs] = [generated(family, options), published(family, options)];
      return FIGURES[family].map((figure) => reportFigure(family, figure, ours, theirs));
    }).every(Boolean);
  },
);
