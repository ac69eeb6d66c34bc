import type { Puzzle } from "../../src/model/chart.js";
import type { Build } from "../support/built.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import type { Bench } from "./bench.js";
import { duration, maximum, median, ninetieth, printTable } from "./figures.js";
import { inTurns, mapSides, timesOf, warmUp } from "./turns.js";

const WARM_UP_MS = 1000;
const WARM_UP_TIMEOUT_SECONDS = 0.1;

export function benchGrading(bench: Bench): void {
  const rows = [["File", "Graded", "Median", "90th percentile", "Slowest", "Median in R"]];
  const all = mapSides(bench.builds, (): number[] => []);
  for (const file of PUBLISHED_FILES) {
    const charts = bench.charts(file).filter(({ status }) => status === "unique");
    warmUp(bench.builds, bench.scaled(WARM_UP_MS), (build, turn) =>
      isGraded(build, charts[turn % charts.length].puzzle, WARM_UP_TIMEOUT_SECONDS),
    );
    const runs = inTurns(bench.builds, charts, (build, { puzzle }) => isGraded(build, puzzle, bench.options.timeout));
    const times = timesOf(runs);
    const graded = charts.filter((_, index) => runs.ours[index].result);
    const shown = [median, ninetieth, maximum].map((measure) => duration(measure(times.ours)));
    rows.push([file, `${graded.length} of ${charts.length}`, ...shown, bench.inR(median(times.ours))]);
    bench.targetInR(`grade ${file}: the median chart`, median(times.ours), { atMost: 1 });
    bench.compare(`grade ${file}: median`, times, median);
    bench.compare(`grade ${file}: 90th percentile`, times, ninetieth);
    bench.compare(`grade ${file}: slowest`, times, maximum);
    all.ours.push(...times.ours);
    all.baseline?.push(...(times.baseline ?? []));
  }
  bench.compare("grade every file: median", all, median, { atLeast: 1 });
  bench.compare("grade every file: 90th percentile", all, ninetieth, { atLeast: 2 });
  printTable("Grading", rows);
}

function isGraded({ library }: Build, puzzle: Puzzle, timeoutSeconds: number): boolean {
  try {
    library.gradePuzzle(puzzle, { timeoutSeconds });
    return true;
  } catch (error) {
    if (error instanceof library.SkerryError && error.code === "timeout") return false;
    throw error;
  }
}
