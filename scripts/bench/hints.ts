import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { Chart, Ending, Marks } from "../../src/model/chart.js";
import { Random } from "../../src/model/random.js";
import { puzzleFromRows, puzzleToRows } from "../../src/model/tokens.js";
import { partPlayed } from "../support/boards.js";
import { BIN } from "../support/built.js";
import { PUBLISHED_FILES } from "../support/corpus.js";
import type { Bench } from "./bench.js";
import { duration, figure, median, ninetieth, printTable } from "./figures.js";

type Solved = Chart & { readonly solution: Ending };

const CHARTS_A_FAMILY = 60;
const WARM_UP_LINES = 300;
const TIMED_LINES = 1000;
const LONG_STREAM = 100_000;

function startHints() {
  const child = spawn(process.execPath, [BIN, "hint", "-"], { stdio: ["pipe", "pipe", "inherit"] });
  return { child, answers: createInterface({ input: child.stdout })[Symbol.asyncIterator]() };
}

function lineOf(id: number, chart: Chart, marks: Marks): string {
  return `${JSON.stringify({ id, family: chart.family, rows: puzzleToRows(chart), marks })}\n`;
}

export async function benchHints(bench: Bench): Promise<void> {
  const { withHints, solvePuzzle } = bench.library;
  const families = PUBLISHED_FILES.map((file) => {
    const all = bench
      .charts(file)
      .filter(({ status, puzzle }) => status === "unique" && puzzle.width === 10 && puzzle.height === 10);
    const spread = all.filter((_, index) => index % Math.ceil(all.length / CHARTS_A_FAMILY) === 0);
    const charts = spread.map(({ id, puzzle }) => withHints({ id, ...puzzle }, { timeoutSeconds: Infinity }));
    return { file, charts: charts.map((chart) => ({ ...chart, solution: solvePuzzle(chart).solutions[0] })) };
  });
  const rows = [["10x10", "Charts", "Median path", "Median answer", "90th percentile", "Median in R"]];
  for (const { file, charts } of families.filter((family) => family.charts.length > 0)) {
    const kilobytes = median(charts.map(({ path }) => JSON.stringify(path).length)) / 1000;
    const times = await timeAnswers(bench, charts);
    const middle = median(times);
    rows.push([
      file,
      `${charts.length}`,
      `${figure(kilobytes)} kB`,
      duration(middle),
      duration(ninetieth(times)),
      bench.inR(middle),
    ]);
    bench.target(`the median 10x10's path, ${file}`, kilobytes, " kB", { atMost: 6 });
    bench.targetInR(`hint -: the median 10x10, ${file}`, middle, { atMost: 0.2 });
  }
  printTable("Hints", rows);
  if (process.platform === "linux") await weighLongStream(bench);
}

/** Round trips through the pipes, a line at a time. One board in four has a wrong mark. */
async function timeAnswers(bench: Bench, charts: readonly Solved[]): Promise<number[]> {
  const { child, answers } = startHints();
  const random = new Random("hints");
  const times: number[] = [];
  for (let id = 0; id < bench.scaled(WARM_UP_LINES + TIMED_LINES); id++) {
    const chart = random.pick(charts);
    const line = lineOf(id, chart, partPlayed(chart, random, Number(id % 4 === 0)));
    const started = performance.now();
    child.stdin.write(line);
    const { value } = await answers.next();
    times.push(performance.now() - started);
    const { error, hint } = JSON.parse(value);
    const cells: { row: number; col: number; state: string }[] = hint?.cells ?? [];
    const isTrue = cells.every(({ row, col, state }) => (chart.solution[row][col] === "#") === (state === "sea"));
    bench.check(!error && isTrue, `hint - on ${line.trim()}`);
  }
  child.stdin.end();
  await once(child, "close");
  return times.slice(bench.scaled(WARM_UP_LINES));
}

/** The charts are 11,045 different ones, so that a cache would grow. Each is a single row, to keep this short. */
async function weighLongStream(bench: Bench): Promise<void> {
  const { child, answers } = startHints();
  const count = bench.scaled(LONG_STREAM);
  const lines = function* (): Generator<string> {
    for (let id = 0; id < count; id++) {
      const [left, right, width] = [id % 47, Math.floor(id / 47) % 47, 1 + (Math.floor(id / 47 ** 2) % 5)];
      const row = [left + 1, ...".".repeat(left + width + right), right + 1];
      yield lineOf(id, { id: "row", ...puzzleFromRows("nurikabe", [row.join(" ")]) }, ["?".repeat(row.length)]);
    }
  };
  Readable.from(lines()).pipe(child.stdin, { end: false });
  const megabytes: number[] = [];
  for (let tenth = 1, read = 0; tenth <= 10; tenth++) {
    for (; read < (count * tenth) / 10; read++) await answers.next();
    megabytes.push(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1000);
  }
  child.stdin.end();
  const [code] = await once(child, "close");
  bench.check(code === 0, `hint - exited with ${code}`);
  printTable(`The memory of hint - after each tenth of ${count} lines, in MB`, [
    megabytes.map((_, at) => `${at + 1}`),
    megabytes.map(figure),
  ]);
  const growth = Math.max(...megabytes.slice(5)) / Math.max(...megabytes.slice(0, 5));
  bench.target("hint -: memory in the second half of a long stream, against the first", growth, "x", { atMost: 1.1 });
}
