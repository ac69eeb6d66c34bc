import { readFileSync, writeFileSync } from "node:fs";
import { ORIENTATIONS } from "../../src/model/orientation.js";
import { packagePath } from "../../src/node/paths.js";
import { type Build, inScratch, jsonLine, type Run, runNode, runSkerry } from "../support/built.js";
import { type Answer, type CorpusChart, PUBLISHED_FILES } from "../support/corpus.js";
import type { Bench } from "./bench.js";
import { duration, figure, median, printTable } from "./figures.js";
import { orientChart } from "./solver.js";
import { inTurns, timesOf } from "./turns.js";

/** Each thread warms its own code, which weighs most on the shortest batch. */
const BATCHES = [
  { seconds: 10, turns: 3 },
  { seconds: 40, turns: 1 },
];
const GENERATED_CHARTS = 400;
const START_RUNS = 30;
const LIBRARY_PACK = packagePath("charts/sashikabe.pack.json");

/** The quickest run on one thread and on two, taken in turns. Other load only ever slows a run. */
function race(turns: number, run: (jobs: number) => Run): Run[] {
  const pairs = Array.from({ length: turns }, () => [run(1), run(2)]);
  return [0, 1].map((which) => pairs.map((pair) => pair[which]).reduce((a, b) => (a.ms <= b.ms ? a : b)));
}

/** Whole processes, so that starting the pool, reading and writing all count. */
export function benchThreads(bench: Bench): void {
  const rows = [["Work", "Charts", "One thread", "Two threads", "Ratio"]];
  const compare = (work: string, firstCount: number, run: (count: number, jobs: number) => Run): void => {
    let count = bench.scaled(firstCount);
    let [one, two] = race(1, (jobs) => run(count, jobs));
    for (const { seconds, turns } of BATCHES) {
      const wanted = bench.scaled(1000 * seconds);
      while (one.ms < wanted && one.code === 0) {
        count = Math.ceil((count * 1.5 * wanted) / one.ms);
        [one, two] = race(bench.scaled(turns), (jobs) => run(count, jobs));
      }
      const name = `${work}, ${seconds} s or more`;
      const withoutTimes = ({ stdout }: Run): string => stdout.replace(/"ms":[^,}]+/g, "");
      bench.check(withoutTimes(one) === withoutTimes(two), `${work} gave other results on two threads`);
      rows.push([name, `${count}`, duration(one.ms), duration(two.ms), figure(one.ms / two.ms)]);
      bench.target(`${name}: two threads against one`, one.ms / two.ms, "x", { atLeast: 1.7, aim: 1.9 });
    }
  };
  inScratch((path) => {
    const published = PUBLISHED_FILES.flatMap((file) => bench.charts(file)).filter(({ status }) => status === "unique");
    const pool = ORIENTATIONS.flatMap((orientation) => published.map((chart) => orientChart(chart, orientation)));
    compare("verify", 1000, (count, jobs) => {
      const charts = Array.from({ length: count }, (_, index) => pool[index % pool.length]);
      return verifyCharts(bench, path("charts.jsonl"), charts, jobs);
    });
  });
  printTable("Threads", rows);
}

/** Whole processes too, on a default pack. */
export function benchGeneratorThreads(bench: Bench): void {
  const count = `${bench.scaled(GENERATED_CHARTS)}`;
  const request = ["generate", "nurikabe", "--size", "10x10", "--seed", "bench", "--count", count];
  const [one, two] = race(1, (jobs) => bench.checkExit("generate", runSkerry(...request, "--jobs", `${jobs}`), 0));
  bench.check(one.stdout === two.stdout, "generate gave other results on two threads");
  bench.target("generate: two threads against one", one.ms / two.ms, "x", { atLeast: 1.8 });
  printTable("Generation, on threads", [
    ["Charts", "One thread", "Two threads"],
    [count, duration(one.ms), duration(two.ms)],
  ]);
}

function verifyCharts(bench: Bench, file: string, charts: readonly CorpusChart[], jobs: number): Run {
  writeFileSync(file, charts.map(({ puzzle }, index) => jsonLine(`chart-${index}`, puzzle)).join(""));
  const run = bench.checkExit("verify", runSkerry("verify", file, "--format", "json", "--jobs", `${jobs}`), 0);
  if (run.code === 0) bench.checkAnswers("verify", charts, JSON.parse(run.stdout).charts as Answer[]);
  return run;
}

export function benchStart(bench: Bench): void {
  const count: number = JSON.parse(readFileSync(LIBRARY_PACK, "utf8")).charts.length;
  const rounds = Array.from({ length: bench.scaled(START_RUNS) });
  const verify = ({ bin }: Build): Run => bench.checkExit("verify", runNode([bin, "verify", LIBRARY_PACK]), 0);
  const times = timesOf(inTurns(bench.builds, rounds, verify));
  const name = `verify the ${count} Sashikabe`;
  bench.compare(`${name}, as a process`, times, median);
  const rows = [
    ["Command", "Time"],
    ["node -e 0", duration(median(rounds.map(() => runNode(["-e", "0"]).ms)))],
    [name, duration(median(times.ours))],
  ];
  const expectSeconds = (name: string, code: number, ...args: string[]): void => {
    const { ms } = bench.checkExit(name, runSkerry(...args), code);
    rows.push([name, duration(ms)]);
    bench.target(name, ms / 1000, " s", { atMost: 10 });
  };
  expectSeconds("verify the library independently", 0, "verify", packagePath("charts"), "--independent");
  expectSeconds("give up on 500 Sashikabe of 3x3", 1, "generate", "sashikabe", "--size=3x3", "--count=500", "--seed=a");
  const library = rounds.slice(0, 5).map(() => {
    const msOf = (...args: string[]): number =>
      bench.checkExit(args[0], runSkerry(...args, packagePath("charts")), 0).ms;
    return { verify: msOf("verify"), check: msOf("build", "--check") };
  });
  const [verified, checked] = [median(library.map(({ verify }) => verify)), median(library.map(({ check }) => check))];
  rows.push(["verify the library", duration(verified)], ["build --check the library", duration(checked)]);
  bench.target("build --check of the library against its verify", checked / verified, "x", { atMost: 2 });
  printTable("Whole processes", rows);
}
