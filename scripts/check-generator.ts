// Has the second solver, or a referee, judge generated charts: mixed sizes, every grade, symmetry, style and theme, and the largest boards.
import { Command } from "commander";
import { describeFailure, generateSlot } from "../src/chart/generate.js";
import { findUnmetOptions } from "../src/chart/promise-check.js";
import { timeoutOption, wholeNumber } from "../src/cli/shared/options.js";
import { type FamilyId, GRADES } from "../src/model/chart.js";
import { type ChartOptions, optionsKey, STYLES, SYMMETRIES } from "../src/model/options.js";
import { Random } from "../src/model/random.js";
import { faultIn, isDecided, PUBLISHED_FILES } from "./support/corpus.js";
import { loadJudge, type Solver } from "./support/referee.js";
import { runScript } from "./support/script.js";
import { THEMES } from "./support/themes.js";

interface Options {
  readonly referee?: string;
  readonly count: number;
  readonly seed: string;
  readonly timeout: number;
}

const LARGE_SIDES: Readonly<Record<FamilyId, readonly number[]>> = {
  nurikabe: [20, 30],
  pairs: [14, 20],
  sashikabe: [17, 25],
};

function samplesOf(family: FamilyId, { count, seed }: Options): Record<string, ChartOptions[]> {
  const random = new Random(seed, family);
  const square = (side: number): ChartOptions => ({ family, width: side, height: side, style: "mixed" });
  return {
    "mixed sizes": Array.from({ length: count }, () => ({
      family,
      style: random.pick(["plain", "mixed"] as const),
      width: 4 + random.below(11),
      height: 4 + random.below(11),
    })),
    "grades and symmetries": [7, 10].flatMap((side) =>
      GRADES.flatMap((grade) => [undefined, ...SYMMETRIES].map((symmetry) => ({ ...square(side), grade, symmetry }))),
    ),
    styles: STYLES.flatMap((style) => [7, 10].map((side) => ({ ...square(side), style }))),
    themes: THEMES.filter((theme) => theme.family === family).map(({ options }) => ({ ...square(10), ...options })),
    "large boards": LARGE_SIDES[family].map(square),
  };
}

function checkSample(
  name: string,
  sample: readonly ChartOptions[],
  referee: Solver,
  { seed, timeout }: Options,
): boolean {
  let confirmed = 0;
  const faults = sample.flatMap((options, slot): string[] => {
    const id = optionsKey(options);
    const result = generateSlot(options, seed, slot);
    if (!result.ok) return [`${id}: ${describeFailure(result)}`];
    const { puzzle, solution, difficulty } = result;
    const answer = referee(puzzle, timeout);
    const fault = faultIn(answer, { id, puzzle, solution, status: "unique" });
    if (!fault && isDecided(answer)) confirmed++;
    const unmet = findUnmetOptions(options, { id, ...puzzle, solution, difficulty });
    return [...(fault ? [fault] : []), ...unmet.map(({ message }) => `${id}: ${message}`)];
  });
  console.log(`${name}: ${confirmed} of ${sample.length} confirmed, ${faults.length} faults`);
  for (const fault of faults) console.log(`  ${fault}`);
  return faults.length === 0;
}

await runScript(
  new Command("npm run check:generator --")
    .option("--referee <path>", "a solver to judge them, in place of the second solver")
    .option("--count <n>", "charts of mixed sizes a family", wholeNumber(1), 200)
    .option("--seed <text>", "the seed", "referee")
    .addOption(timeoutOption()),
  async (options: Options) => {
    const referee = await loadJudge(options.referee);
    return PUBLISHED_FILES.flatMap((family) =>
      Object.entries(samplesOf(family, options)).map(([name, sample]) =>
        checkSample(`${family}, ${name}`, sample, referee, options),
      ),
    ).every(Boolean);
  },
);
