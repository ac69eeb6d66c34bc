import { CORPUS_FILES, type CorpusFile } from "../support/corpus.js";
import type { Bench, Bound } from "./bench.js";
import { figure, median, printTable, sum } from "./figures.js";
import { describe, SCORE_COLUMNS, type Score, scoreOf, solveAll, warmUpSolver } from "./score.js";

/** How many times faster than the referee, on the corpus. */
const SPEED_UPS: Readonly<Record<CorpusFile, { median: Bound; total: Bound }>> = {
  nurikabe: { median: { atLeast: 60, aim: 200 }, total: { atLeast: 15, aim: 50 } },
  pairs: { median: { atLeast: 20, aim: 100 }, total: { atLeast: 20, aim: 100 } },
  sashikabe: { median: { atLeast: 20, aim: 100 }, total: { atLeast: 20, aim: 100 } },
  drafts: { median: { atLeast: 10 }, total: { atLeast: 10, aim: 30 } },
};

export function benchReferee(bench: Bench): void {
  if (!bench.referee) {
    console.log("\nSkipped the section referee, as no --referee was given.");
    return;
  }
  const builds = { ours: bench.builds.ours };
  const rows = [["File", "Solver", ...SCORE_COLUMNS, "Median, x referee", "Total, x referee"]];
  for (const file of CORPUS_FILES) {
    const charts = bench.charts(file);
    const referee = scoreOf(bench, charts, bench.askReferee(bench.referee, file));
    warmUpSolver(bench, builds, charts);
    const { ours } = solveAll(bench, builds, charts);
    const speedUps = [median, sum].map((of) => figure(of(referee.times) / of(ours.times)));
    rows.push([file, "skerry", ...describe(ours), ...speedUps], ["", "referee", ...describe(referee), "", ""]);
    targetSpeedUps(bench, file, file, [ours]);
  }
  printTable("Solver, against the referee", rows);
}

/** Holds the worst of the scores to each target, if the referee has been through this file of the corpus. */
export function targetSpeedUps(bench: Bench, file: CorpusFile, name: string, scores: readonly Score[]): void {
  const answers = bench.refereed.get(file);
  if (!answers || !bench.options.corpus) return;
  const referee = scoreOf(bench, bench.charts(file), answers);
  const speedUp = (of: typeof sum): number => Math.min(...scores.map(({ times }) => of(referee.times) / of(times)));
  bench.target(`${name}: median, against the referee`, speedUp(median), "x", SPEED_UPS[file].median);
  bench.target(`${name}: total, against the referee`, speedUp(sum), "x", SPEED_UPS[file].total);
}
