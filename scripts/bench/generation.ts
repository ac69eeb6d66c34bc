import { type Chart, type FamilyId, GRADES } from "../../src/model/chart.js";
import type { ChartOptions } from "../../src/model/options.js";
import type { Build } from "../support/built.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import { THEMES } from "../support/themes.js";
import type { Bench, Bound } from "./bench.js";
import { duration, figure, maximum, mean, median, printTable } from "./figures.js";
import { inTurns, type Sides, timesOf, warmUp } from "./turns.js";

interface GenerationCase {
  readonly name: string;
  readonly options: ChartOptions;
  readonly seeds?: number;
  /** On the mean time for a chart, in R. */
  readonly bound: Bound;
}

const SPREAD_SEEDS = 200;
const SEEDS = 20;
const WARM_UP_MS = 1000;
const MAX_TIMES_MEDIAN = 20;
const COLUMNS = ["Case", "Seeds", "Failed", "Mean", "Median", "Slowest", "Mean in R", "Slowest / median"];
const LARGE_SIDES: Readonly<Record<FamilyId, number>> = { nurikabe: 20, pairs: 14, sashikabe: 17 };

function smallCases({ library }: Bench): GenerationCase[] {
  const name = "island-sea-medium";
  const preset = { name, options: library.PRESETS[name], seeds: SPREAD_SEEDS, bound: { atMost: 0.25, aim: 0.05 } };
  const graded = PUBLISHED_FILES.flatMap((family) =>
    [undefined, ...GRADES].map((grade) => ({
      name: `${family} 10x10, plain, ${grade ?? "any grade"}`,
      options: { family, width: 10, height: 10, grade, style: "plain" as const },
      bound: { atMost: grade === "expert" ? 50 : 10 },
    })),
  );
  return [preset, ...graded];
}

function largeCases(): GenerationCase[] {
  return PUBLISHED_FILES.map((family) => {
    const side = LARGE_SIDES[family];
    const options = { family, width: side, height: side, style: "plain" as const };
    return { name: `${family} ${side}x${side}, plain`, options, bound: { atMost: 250 } };
  });
}

function themeCases(): GenerationCase[] {
  const caseOf = (family: FamilyId, name: string, more: Partial<ChartOptions>, bound: Bound): GenerationCase => ({
    name: `${family} 10x10, ${name}`,
    options: { family, width: 10, height: 10, ...more },
    bound,
  });
  return [
    ...PUBLISHED_FILES.map((family) => caseOf(family, "default", {}, { atMost: 15 })),
    ...PUBLISHED_FILES.map((family) => caseOf(family, "fair expert", { grade: "expert" }, { atMost: 50 })),
    ...THEMES.map(({ name, family, options }) => caseOf(family, name, options, { atMost: 50, aim: 10 })),
  ];
}

export function benchGeneration(bench: Bench): void {
  const rows = [COLUMNS];
  for (const each of [...smallCases(bench), ...largeCases()]) {
    const { times, row } = runCase(bench, bench.builds, each, each.seeds ?? SEEDS);
    rows.push(row);
    bench.compare(`generate ${each.name}: mean`, times, mean);
  }
  printTable("Generation, on one thread", rows);
}

/** The default style, whose charts are fair and look composed, and the themes that setters publish. */
export function benchThemes(bench: Bench): void {
  const rows = themeCases().map((each) => runCase(bench, { ours: bench.builds.ours }, each, SEEDS).row);
  printTable("Styles and themes, on one thread", [COLUMNS, ...rows]);
}

/** Many more seeds, to find the unlucky ones. */
export function benchSpread(bench: Bench): void {
  const rows = [COLUMNS];
  for (const each of smallCases(bench)) {
    const name = `${each.name}, many seeds`;
    const { times, row } = runCase(bench, { ours: bench.builds.ours }, { ...each, name }, SPREAD_SEEDS);
    rows.push(row);
    bench.target(`generate ${name}: slowest, against the median`, spreadOf(times.ours), "x", {
      atMost: MAX_TIMES_MEDIAN,
    });
  }
  printTable("Generation, over many seeds", rows);
}

/** Each seed is a request for one chart, grading included. */
function runCase(
  bench: Bench,
  builds: Sides<Build>,
  { name, options, bound }: GenerationCase,
  seedCount: number,
): { times: Sides<number[]>; row: string[] } {
  const request = ({ library }: Build, seed: string): Chart | undefined => {
    // A baseline from before there were styles refuses the option, and has only the plain one.
    const { style, ...unstyled } = options;
    const hasStyles = library.PRESETS["island-sea-medium"].style !== undefined;
    return library.generatePack({ options: hasStyles ? options : unstyled, count: 1, seed }).pack.charts[0];
  };
  warmUp(builds, bench.scaled(WARM_UP_MS), (build, turn) => request(build, `warm-up-${turn}`));
  const seeds = Array.from({ length: bench.scaled(seedCount) }, (_, seed) => `bench-${seed}`);
  const runs = inTurns(builds, seeds, request);
  const charts = runs.ours.flatMap(({ result }) => result ?? []);
  for (const chart of charts) checkGenerated(bench, name, options, chart);
  const [times, failed] = [timesOf(runs), seeds.length - charts.length];
  bench.targetInR(`generate ${name}: a chart`, mean(times.ours), bound);
  bench.target(`generate ${name}: failed requests`, failed, "", { atMost: 0 });
  const shown = [mean, median, maximum].map((measure) => duration(measure(times.ours)));
  const ratios = [bench.inR(mean(times.ours)), figure(spreadOf(times.ours))];
  return { times, row: [name, `${seeds.length}`, `${failed}`, ...shown, ...ratios] };
}

function spreadOf(times: readonly number[]): number {
  return maximum(times) / median(times);
}

function checkGenerated(bench: Bench, name: string, { grade }: ChartOptions, chart: Chart): void {
  const { ok, problems } = bench.library.verifyChart(chart, { timeoutSeconds: Infinity });
  bench.check(ok, `a chart of ${name}: ${problems[0]?.message}`);
  const made = chart.difficulty?.grade;
  bench.check(made !== undefined && made === (grade ?? made), `a chart of ${name} is graded ${made}`);
}
