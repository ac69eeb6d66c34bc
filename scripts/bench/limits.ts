import { statSync, writeFileSync } from "node:fs";
import { packagePath } from "../../src/node/paths.js";
import { BIN, inScratch, jsonLine, type Run, runNode, runSkerry } from "../support/built.js";
import { type Answer, PUBLISHED_FILES } from "../support/corpus.js";
import { vastPuzzle } from "../support/vast.js";
import type { Bench } from "./bench.js";
import { duration, figure, printTable } from "./figures.js";

const LARGE_PACK = 100_000;

function runWeighed(...args: string[]): Run & { readonly megabytes: number } {
  const run = runNode(["--require", packagePath("scripts/bench/peak-memory.cjs"), BIN, ...args]);
  return { ...run, megabytes: (Number(/peak-kilobytes (\d+)/.exec(run.stderr)?.[1]) * 1024) / 1e6 };
}

/** The time limit and the memory on the largest board, and what such a chart costs the rest of its batch. */
export function benchLimits(bench: Bench): void {
  const limitMs = bench.scaled(bench.options.timeout * 1000);
  const limit = ["--timeout", `${limitMs / 1000}`];
  const rows = [["Chart", "Status", "Limit", "Solver", "Process", "Peak memory"]];
  inScratch((path) => {
    for (const family of PUBLISHED_FILES) {
      writeFileSync(path(family), jsonLine(family, vastPuzzle(family)));
      const run = runWeighed("verify", path(family), ...limit, "--jobs", "1", "--format", "json");
      const [{ status, ms }]: Answer[] = JSON.parse(bench.checkExit("verify", run, 1, 3).stdout).charts;
      const name = `${family} 100x100`;
      rows.push([name, status, ...[limitMs, ms, run.ms].map(duration), `${figure(run.megabytes)} MB`]);
      // A chart that was decided in time says nothing of the limit.
      if (status === "undecided") {
        bench.target(`${name}: time off the limit`, Math.abs(ms / limitMs - 1) * 100, "%", { atMost: 10 });
      }
      bench.target(`${name}: memory`, run.megabytes, " MB", { atMost: 500 });
    }
    // Each slow chart should keep one thread, while the rest of the batch flows round it.
    const [slow, library] = [path("nurikabe"), packagePath("charts")];
    const alone = runSkerry("verify", slow, ...limit);
    const together = bench.checkExit("verify", runSkerry("verify", library, slow, slow, library, ...limit), 3);
    bench.target("two slow charts amid a batch, against one alone", together.ms / alone.ms, "x", { atMost: 1.25 });
  });
  printTable("Limits", rows);
}

/** A very large pack, beside one of a tenth the size. */
export function benchScale(bench: Bench): void {
  const rows = [["Command", "Charts", "File", "Time", "Peak memory"]];
  const counts = [LARGE_PACK / 10, LARGE_PACK].map((count) => bench.scaled(count));
  inScratch((path) => {
    const request = ["--preset", "island-sea-medium", "--seed", "bench"];
    const commands = {
      generate: (count: number) => [...request, "--count", `${count}`, "-o", path(`${count}.json`)],
      verify: (count: number) => [path(`${count}.json`)],
    };
    for (const [name, argsFor] of Object.entries(commands)) {
      const [small, large] = counts.map((count) => {
        const run = runWeighed(name, ...argsFor(count));
        bench.checkExit(name, run, 0);
        const file = `${figure(statSync(path(`${count}.json`)).size / 1e6)} MB`;
        rows.push([name, `${count}`, file, duration(run.ms), `${figure(run.megabytes)} MB`]);
        return run;
      });
      bench.target(`${name} ${counts[1]} charts: memory, against a tenth`, large.megabytes / small.megabytes, "x", {
        atMost: 10,
      });
      bench.target(`${name} ${counts[1]} charts: time, against a tenth`, large.ms / small.ms, "x", { atMost: 12 });
    }
  });
  printTable("Scale", rows);
}
