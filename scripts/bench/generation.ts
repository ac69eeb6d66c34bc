import { type Chart, type FamilyId, GRADES, type Puzzle } from "../../src/model/chart.js";
import type { ChartOptions } from "../../src/model/options.js";
import { puzzleFromRows } from "../../src/model/tokens.js";
import type { Build } from "../support/built.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import { THEMES } from "../support/themes.js";
import type { Bench, Bound } from "./bench.js";
import { duration, figure, maximum, mean, median, printTable, timed } from "./figures.js";
import { Peer } from "./peer.js";
import { inTurns, type Sides, timesOf, warmUp } from "./turns.js";

interface Case {
  readonly name: string;
  readonly options: ChartOptions;
  /** On the mean time for a chart, in R. */
  readonly inR?: Bound;
  /** How many times as fast as the baseline it must come. Without this, the baseline is not run. */
  readonly timesFaster?: number;
}

const SEEDS = 20;
const SPREAD_SEEDS = 200;
/** For each family and build. */
const WARM_UP_MS = 2000;
const MAX_TIMES_MEDIAN = 20;
const TIMES_FASTER = { medium: 3, hard: 2, expert: 1.5, default: 1.5 };
const COLUMNS = ["Case", "Seeds", "Failed", "Mean", "Median", "Slowest", "Mean in R"];

const square = (family: FamilyId, more: Partial<ChartOptions> = {}): ChartOptions => ({
  family,
  width: 10,
  height: 10,
  ...more,
});

/** Each grade and the default mix, and the shape of the experts' solves. */
export function benchGeneration(bench: Bench): void {
  const cases = PUBLISHED_FILES.flatMap((family) =>
    (["medium", "hard", "expert", undefined] as const).map((grade) => ({
      name: `${family} 10x10, ${grade ?? "the default mix"}`,
      options: square(family, { grade }),
      timesFaster: TIMES_FASTER[grade ?? "default"],
    })),
  );
  const name = "island-sea-medium";
  const preset = { name, options: bench.library.PRESETS[name], inR: { atMost: 0.25, aim: 0.05 } };
  for (const { options, charts } of runCases(bench, "Generation, on one thread", [...cases, preset], SEEDS)) {
    if (options.grade !== "expert") continue;
    const gradings = charts.map((chart) => bench.library.gradePuzzle(chart));
    const first = median(gradings.map(({ firstKeyStep }) => 100 * firstKeyStep));
    const span = median(gradings.map(({ firstKeyStep, lastKeyStep }) => 100 * (lastKeyStep - firstKeyStep)));
    bench.target(`the median expert ${options.family}: cells before its first key step`, first, "%", { atMost: 39 });
    bench.target(`the median expert ${options.family}: cells from there to its last`, span, "%", { atLeast: 35 });
  }
}

/** Hard charts of the sizes that books use. */
export function benchLarge(bench: Bench): void {
  const cases = PUBLISHED_FILES.flatMap((family) =>
    [
      [18, 10],
      [24, 14],
      [36, 20],
    ].map(([width, height]) => ({
      name: `${family} ${width}x${height}, hard`,
      options: square(family, { width, height, grade: "hard" }),
      timesFaster: 1,
    })),
  );
  runCases(bench, "Large boards, on one thread", cases, SEEDS);
}

/** The themes that setters publish. */
export function benchThemes(bench: Bench): void {
  const cases = THEMES.map(({ name, family, options }) => ({
    name: `${family} 10x10, ${name}`,
    options: square(family, options),
    inR: { atMost: 25 },
  }));
  runCases(bench, "Themes, on one thread", cases, SEEDS);
}

/** Many more seeds, to find the unlucky ones. */
export function benchSpread(bench: Bench): void {
  const cases = PUBLISHED_FILES.flatMap((family) =>
    GRADES.map((grade) => ({
      name: `${family} 10x10, plain, ${grade}`,
      options: square(family, { grade, style: "plain" }),
    })),
  );
  for (const { name, times } of runCases(bench, "Generation, over many seeds", cases, SPREAD_SEEDS))
    bench.target(`generate ${name}: slowest, against the median`, maximum(times) / median(times), "x", {
      atMost: MAX_TIMES_MEDIAN,
    });
}

/** Requests that no arithmetic rules out, and that no search meets. */
export function benchUnmet(bench: Bench): void {
  const requests = [
    square("nurikabe", { minIsland: 16, symmetry: "rotate90" }),
    square("pairs", { grade: "medium", minKeySteps: 60 }),
    square("sashikabe", { grade: "medium", minKeySteps: 60 }),
  ];
  const rows = bench.sample(requests).map((options) => {
    const { result, ms } = timed(() => bench.library.generatePack({ options, count: 1, seed: "bench" }));
    const name = JSON.stringify(options);
    bench.check(result.shortfall !== undefined, `${name} was met, so it shows nothing`);
    bench.targetInR(`giving up on ${name}`, ms, { atMost: 400 });
    return [name, duration(ms), result.shortfall ?? ""];
  });
  printTable("Requests that cannot be met", [["Request", "Time", "Message"], ...rows]);
}

/** Beside another generator, which reads a request a line and answers with `{"rows"}`. */
export async function benchGeneratorPeer(bench: Bench): Promise<void> {
  const {
    library,
    options: { generatorPeer, timeout },
  } = bench;
  if (!generatorPeer) return;
  const peer = new Peer(generatorPeer);
  const rows = [
    ["Request", "Skerry", "Peer", "Times faster", "The peer's unique charts", "Ones, ours", "Ones, the peer's"],
  ];
  const ones = (charts: readonly Puzzle[]): string =>
    `${figure(100 * mean(charts.flatMap(({ clues }) => clues.map((clue) => Number("value" in clue && clue.value === 1)))))}%`;
  try {
    for (const width of [10, 14]) {
      const options = square("nurikabe", { width, maxIsland: 5, style: "plain" });
      const name = `nurikabe ${width}x10, islands up to 5`;
      const [{ times, charts }] = runCases(bench, "Beside the peer", [{ name, options }], SEEDS);
      const replies = [];
      for (const _ of times) replies.push(await peer.ask(`${JSON.stringify(options)}\n`, timeout));
      const theirs = replies.flatMap(({ line }) => (line ? [puzzleFromRows("nurikabe", JSON.parse(line).rows)] : []));
      const unique = theirs.filter((puzzle) => library.solvePuzzle(puzzle).status === "unique");
      const [ourMs, theirMs] = [mean(times), mean(replies.map(({ ms }) => ms))];
      rows.push([
        name,
        duration(ourMs),
        duration(theirMs),
        figure(theirMs / ourMs),
        `${unique.length} of ${times.length}`,
        ones(charts),
        ones(theirs),
      ]);
    }
  } finally {
    peer.stop();
  }
  printTable("Another generator", rows);
}

const warmed = new Map<Build, Set<FamilyId>>();

/** Each seed is a request for one chart, grading included. */
function runCases(
  bench: Bench,
  title: string,
  cases: readonly Case[],
  seedCount: number,
): (Case & { charts: Chart[]; times: number[] })[] {
  const request = ({ library }: Build, options: ChartOptions, seed: string): Chart | undefined =>
    library.generatePack({ options, count: 1, seed }).pack.charts[0];
  const seeds = Array.from({ length: bench.scaled(seedCount) }, (_, seed) => `bench-${seed}`);
  const rows = [COLUMNS];
  const results = cases.map((each) => {
    const { name, options, inR, timesFaster } = each;
    const builds: Sides<Build> = timesFaster ? bench.builds : { ours: bench.builds.ours };
    for (const build of Object.values(builds).filter((side) => side && !warmed.get(side)?.has(options.family))) {
      warmed.set(build, new Set(warmed.get(build)).add(options.family));
      warmUp({ ours: build }, WARM_UP_MS, (_, turn) => request(build, square(options.family), `warm-up-${turn}`));
    }
    const runs = inTurns(builds, seeds, (build, seed) => request(build, options, seed));
    const [charts, times] = [runs.ours.flatMap(({ result }) => result ?? []), timesOf(runs)];
    for (const chart of charts) checkGenerated(bench, each, chart);
    const failed = seeds.length - charts.length;
    if (inR) bench.targetInR(`generate ${name}: a chart`, mean(times.ours), inR);
    if (timesFaster) bench.compare(`generate ${name}`, times, mean, { atLeast: timesFaster });
    const shown = [mean, median, maximum].map((measure) => duration(measure(times.ours)));
    rows.push([name, `${seeds.length}`, `${failed}`, ...shown, bench.inR(mean(times.ours))]);
    return { ...each, charts, times: times.ours };
  });
  const failed = cases.length * seeds.length - results.flatMap(({ charts }) => charts).length;
  bench.target(`${title}: failed requests`, failed, "", { atMost: 0 });
  printTable(title, rows);
  return results;
}

/** This also grades the chart afresh, and holds it to its stamp. */
function checkGenerated(bench: Bench, { name, options: { grade } }: Case, chart: Chart): void {
  const { ok, problems } = bench.library.verifyChart(chart, { timeoutSeconds: Infinity });
  bench.check(ok, `a chart of ${name}: ${problems[0]?.message}`);
  const made = chart.difficulty?.grade;
  bench.check(made !== undefined && made === (grade ?? made), `a chart of ${name} is graded ${made}`);
}
