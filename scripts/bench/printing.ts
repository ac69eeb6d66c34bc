import { readFileSync, writeFileSync } from "node:fs";
import { loadShippedLibrary } from "../../src/node/library.js";
import { type Build, inScratch, runNode } from "../support/built.js";
import type { Bench } from "./bench.js";
import { duration, median, printTable } from "./figures.js";
import { inTurns, timesOf } from "./turns.js";

const CHARTS = 1000;
const RUNS = 5;

/** Whole processes on one thread, so that loading, solving, setting and writing all count. */
export function benchPrinting(bench: Bench): void {
  const shipped = loadShippedLibrary()
    .flatMap(({ charts }) => charts)
    .filter(({ width, height }) => width === 10 && height === 10);
  // Each is solved and drawn afresh however often it comes, and has an id of its own, as in a real pack.
  const charts = Array.from({ length: bench.scaled(CHARTS) }, (_, index) => {
    const chart = shipped[index % shipped.length];
    return { ...chart, id: `${chart.family}-10x10-${`${index + 1}`.padStart(4, "0")}` };
  });
  const rounds = Array.from({ length: bench.scaled(RUNS) });
  const name = `a PDF of ${charts.length} charts`;
  inScratch((path) => {
    const pack = { format: "skerry-pack", version: 1, id: "bench", title: "Benchmark", charts };
    writeFileSync(path("pack.json"), JSON.stringify(pack));
    const pagesOf = ({ bin }: Build, ...more: string[]): number => {
      const run = runNode([bin, "render", path("pack.json"), "--jobs", "1", "-o", path("out.pdf"), ...more]);
      bench.checkExit("render", run, 0);
      return run.code === 0 ? readFileSync(path("out.pdf"), "latin1").split("/Type /Page\n").length - 1 : 0;
    };
    const booklets = inTurns(bench.builds, rounds, (build) => pagesOf(build));
    const books = inTurns({ ours: bench.builds.ours }, rounds, (build) => pagesOf(build, "--bound", "--paper", "6x9"));
    bench.compare(name, timesOf(booklets), median, { atLeast: 2 });
    const rows = Object.entries({ "A4 booklet": booklets, "bound 6x9 book": books }).map(([work, runs]) => [
      work,
      `${runs.ours[0].result}`,
      duration(median(timesOf(runs).ours)),
    ]);
    printTable(`Printing ${name}`, [["Form", "Pages", "Time"], ...rows]);
  });
}
