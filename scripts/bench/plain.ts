import type { Chart } from "../../src/model/chart.js";
import type { ChartOptions } from "../../src/model/options.js";
import type { Build } from "../support/built.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import type { Bench } from "./bench.js";
import { duration, maximum, mean, median, printTable } from "./figures.js";
import { inTurns, timesOf, warmUp } from "./turns.js";

const SEEDS = 20;
const WARM_UP_MS = 1000;
const TIMES_FASTER = { atLeast: 2, aim: 5 };

function request({ library }: Build, options: ChartOptions, seed: string): Chart | undefined {
  return library.generatePack({ options, count: 1, seed }).pack.charts[0];
}

/** A build from before there were styles makes plain charts only, and refuses the option. */
function plainStyleOf(build: Build): Partial<ChartOptions> {
  try {
    request(build, { family: "nurikabe", width: 5, height: 5, style: "plain" }, "style");
    return { style: "plain" };
  } catch (error) {
    if (error instanceof build.library.SkerryError) return {};
    throw error;
  }
}

/** The plain style's charts never change, so both builds do the same job and must agree. */
export function benchPlain(bench: Bench): void {
  const styles = new Map(Object.values(bench.builds).flatMap((build) => (build ? [[build, plainStyleOf(build)]] : [])));
  const seeds = Array.from({ length: bench.scaled(SEEDS) }, (_, seed) => `bench-${seed}`);
  const rows = [["Case", "Seeds", "Mean", "Median", "Slowest", "Mean in R"]];
  for (const family of PUBLISHED_FILES) {
    for (const grade of ["hard", "expert"] as const) {
      const name = `${family} 10x10, ${grade}`;
      const make = (build: Build, seed: string): string =>
        JSON.stringify(request(build, { family, width: 10, height: 10, grade, ...styles.get(build) }, seed));
      warmUp(bench.builds, bench.scaled(WARM_UP_MS), (build, turn) => make(build, `warm-up-${turn}`));
      const runs = inTurns(bench.builds, seeds, make);
      for (const [index, { result }] of runs.ours.entries()) {
        bench.check(result !== undefined, `plain ${name}: the seed ${seeds[index]} gave no chart`);
        const isSame = !runs.baseline || runs.baseline[index].result === result;
        bench.check(isSame, `plain ${name}: the chart of the seed ${seeds[index]} is not the baseline's`);
      }
      const times = timesOf(runs);
      const shown = [mean, median, maximum].map((measure) => duration(measure(times.ours)));
      rows.push([name, `${seeds.length}`, ...shown, bench.inR(mean(times.ours))]);
      bench.compare(`generate plain ${name}: mean`, times, mean, TIMES_FASTER);
    }
  }
  printTable("Generation in the plain style, on one thread", rows);
}
