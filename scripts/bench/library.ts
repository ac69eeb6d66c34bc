import { type Chart, type FamilyId, GRADES, type Puzzle } from "../../src/model/chart.js";
import type { ChartOptions } from "../../src/model/options.js";
import { type CorpusChart, PUBLISHED_FILES, stepsGiveSolution } from "../support/corpus.js";
import type { Bench, Bound } from "./bench.js";
import { duration, figure, mean, median, percentile, printTable, timed } from "./figures.js";

interface GenerationCase {
  readonly name: string;
  readonly options: ChartOptions;
  readonly seeds: number;
  /** On the mean time for a chart, in R. */
  readonly bound: Bound;
}

const SPREAD_SEEDS = 200;
const LARGE_SEEDS = 20;
const WARM_UP_MS = 1000;
const MAX_TIMES_MEDIAN = 20;
const LARGE_SIDES: Readonly<Record<FamilyId, number>> = { nurikabe: 20, pairs: 14, sashikabe: 17 };

function generationCases({ library }: Bench): GenerationCase[] {
  const name = "island-sea-medium";
  const preset = { name, options: library.PRESETS[name], seeds: SPREAD_SEEDS, bound: { atMost: 0.25, aim: 0.05 } };
  const graded = PUBLISHED_FILES.flatMap((family) =>
    [undefined, ...GRADES].map((grade) => ({
      name: `${family} 10x10, ${grade ?? "any grade"}`,
      options: { family, width: 10, height: 10, grade },
      seeds: SPREAD_SEEDS,
      bound: { atMost: grade === "expert" ? 50 : 10 },
    })),
  );
  const large = PUBLISHED_FILES.map((family) => {
    const side = LARGE_SIDES[family];
    const options = { family, width: side, height: side };
    return { name: `${family} ${side}x${side}`, options, seeds: LARGE_SEEDS, bound: { atMost: 250 } };
  });
  return [preset, ...graded, ...large];
}

/** Each seed is a request for one chart, grading included. */
export async function benchGeneration(bench: Bench): Promise<void> {
  const unit = await bench.unit();
  const rows = [["Case", "Seeds", "Failed", "Mean", "Median", "Slowest", "Mean in R", "Slowest / median"]];
  for (const { name, options, seeds, bound } of generationCases(bench)) {
    const request = (seed: string): Chart | undefined =>
      bench.library.generatePack({ options, count: 1, seed }).pack.charts[0];
    const until = performance.now() + bench.scaled(WARM_UP_MS);
    for (let turn = 0; performance.now() < until; turn++) request(`warm-up-${turn}`);
    const runs = Array.from({ length: bench.scaled(seeds) }, (_, seed) => timed(() => request(`bench-${seed}`)));
    const charts = runs.flatMap(({ result }) => result ?? []);
    for (const chart of charts) checkGenerated(bench, name, options, chart);
    const times = runs.map(({ ms }) => ms);
    const [failed, spread] = [runs.length - charts.length, Math.max(...times) / median(times)];
    const shown = [mean(times), median(times), Math.max(...times)].map(duration);
    rows.push([name, `${runs.length}`, `${failed}`, ...shown, figure(mean(times) / unit), figure(spread)]);
    bench.target(`generate ${name}: a chart`, mean(times) / unit, " R", bound);
    bench.target(`generate ${name}: failed requests`, failed, "", { atMost: 0 });
    if (seeds !== SPREAD_SEEDS) continue;
    bench.target(`generate ${name}: slowest, against the median`, spread, "x", { atMost: MAX_TIMES_MEDIAN });
  }
  printTable("Generation, on one thread", rows);
}

function checkGenerated(bench: Bench, name: string, { grade }: ChartOptions, chart: Chart): void {
  const { ok, problems } = bench.library.verifyChart(chart, { timeoutSeconds: Infinity });
  bench.check(ok, `a chart of ${name}: ${problems[0]?.message}`);
  const made = chart.difficulty?.grade;
  bench.check(made !== undefined && made === (grade ?? made), `a chart of ${name} is graded ${made}`);
}

export async function benchGrading(bench: Bench): Promise<void> {
  const unit = await bench.unit();
  const rows = [["File", "Graded", "Median", "90th percentile", "Median in R"]];
  for (const file of PUBLISHED_FILES) {
    const charts = bench.charts(file).filter(({ status }) => status === "unique");
    for (const { puzzle } of charts.slice(0, 40)) isGraded(bench, puzzle, 0.1);
    const runs = charts.map(({ puzzle }) => timed(() => isGraded(bench, puzzle, bench.options.timeout)));
    const times = runs.map(({ ms }) => ms);
    const graded = `${runs.filter(({ result }) => result).length} of ${charts.length}`;
    rows.push([file, graded, duration(median(times)), duration(percentile(times, 90)), figure(median(times) / unit)]);
    bench.target(`grade ${file}: the median chart`, median(times) / unit, " R", { atMost: 1 });
    for (const chart of charts.filter((_, index) => runs[index].result)) checkSteps(bench, chart);
  }
  printTable("Grading", rows);
}

function isGraded({ library }: Bench, puzzle: Puzzle, timeoutSeconds: number): boolean {
  try {
    library.gradePuzzle(puzzle, { timeoutSeconds });
    return true;
  } catch (error) {
    if (error instanceof library.SkerryError && error.code === "timeout") return false;
    throw error;
  }
}

/** A grade has no published answer, but the reasoning behind it must arrive at the published solution. */
function checkSteps(bench: Bench, chart: CorpusChart): void {
  const steps = bench.library.explainPuzzle(chart.puzzle, { timeoutSeconds: Infinity });
  bench.check(
    stepsGiveSolution(steps, chart),
    `the grader on ${chart.id}: its steps do not give the published solution`,
  );
}
