// Reads the test vectors, and sends every corpus chart through each format and back.
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { CHART_FORMATS, type ChartFormat } from "../../src/formats/names.js";
import { readCharts } from "../../src/formats/read.js";
import { writeCharts } from "../../src/formats/write.js";
import type { Chart } from "../../src/model/chart.js";
import { puzzleKey } from "../../src/model/orientation.js";
import { SkerryError } from "../../src/model/problem.js";
import { puzzleToRows } from "../../src/model/tokens.js";
import { CORPUS_FILES, corpusPath, readCorpus } from "../support/corpus.js";

interface Options {
  readonly corpus: string;
  readonly vectors?: string;
  readonly scale?: boolean;
}

interface Vector {
  readonly name: string;
  readonly input: string;
  readonly family: string;
  readonly rows: readonly string[];
  readonly solution?: readonly string[];
}

/** What must come back, besides the puzzle. Stated here, apart from the writers, so that a loss in one shows. */
const KEPT: Readonly<Record<ChartFormat, readonly (keyof Chart)[]>> = {
  pack: ["id", "author", "solution"],
  text: ["id", "author"],
  puzzlink: [],
  pzprv3: ["author", "solution"],
  janko: ["author", "solution"],
  penpa: ["author", "solution"],
};

function chartsIn(text: string): Chart[] {
  return readCharts(text).entries.map((entry) => {
    if ("error" in entry) throw entry.error;
    return entry.chart;
  });
}

function report(subject: string, total: number, failed: readonly string[], remark = ""): boolean {
  const failures = failed.length > 0 ? `; FAILED: ${failed.slice(0, 10).join(", ")}` : "";
  console.log(`${subject.padEnd(9)} ${total - failed.length} of ${total}${remark}${failures}`);
  return failed.length === 0 && total > 0;
}

function checkVectors(path: string): boolean {
  if (!existsSync(path)) throw new SkerryError("no-vectors", `There is no ${path}. Name the file with --vectors.`);
  const vectors: Vector[] = JSON.parse(readFileSync(path, "utf8"));
  const failed = vectors.filter(({ input, family, rows, solution }) => {
    const found = chartsIn(input).map((chart) => [chart.family, puzzleToRows(chart), solution && chart.solution]);
    return !isDeepStrictEqual(found, [[family, rows, solution]]);
  });
  return report(
    "vectors",
    vectors.length,
    failed.map(({ name }) => name),
  );
}

/** The only charts that a format may refuse. */
function isBeyond(format: ChartFormat, { family }: Chart): boolean {
  return format === "pzprv3" && family === "pairs";
}

function checkRoundTrip(charts: readonly Chart[], format: ChartFormat): boolean {
  const refused = new Set<Chart>();
  const back = chartsIn(writeCharts(charts, format, { onRefused: (_, chart) => refused.add(chart) }).text);
  const held = charts.filter((chart) => !refused.has(chart));
  const essence = (chart?: Chart): unknown => chart && [puzzleKey(chart), ...KEPT[format].map((key) => chart[key])];
  const failed = [
    ...held.filter((chart, index) => !isDeepStrictEqual(essence(chart), essence(back[index]))),
    ...charts.filter((chart) => refused.has(chart) !== isBeyond(format, chart)),
  ];
  const remark = refused.size > 0 ? ` (${refused.size} refused)` : "";
  return report(
    format,
    held.length,
    failed.map(({ id }) => id),
    remark,
  );
}

/** The cost of reading a chart should be about the same at both sizes. */
function measureScale(charts: readonly Chart[], format: ChartFormat): void {
  const cost = (copies: number): string => {
    const many = Array.from({ length: copies }, () => charts).flat();
    const { text } = writeCharts(many, format, { onRefused: () => {} });
    globalThis.gc?.();
    const [started, heap] = [process.cpuUsage(), process.memoryUsage().heapUsed];
    const read = chartsIn(text);
    const { user, system } = process.cpuUsage(started);
    globalThis.gc?.();
    const bytes = (process.memoryUsage().heapUsed - heap) / read.length;
    return `${copies}x: ${Math.round((user + system) / read.length)} µs and ${Math.round(bytes)} bytes a chart`;
  };
  console.log(`${format.padEnd(9)} ${cost(1)}; ${cost(10)}`);
}

export function checkFormats({ corpus, vectors, scale }: Options): boolean {
  const charts = CORPUS_FILES.flatMap((file) => chartsIn(readFileSync(corpusPath(corpus, file), "utf8")));
  const plain = CORPUS_FILES.flatMap((file) => readCorpus(corpus, file));
  const misread = plain.filter(({ puzzle }, index) => puzzleKey(puzzle) !== puzzleKey(charts[index]));
  if (!vectors) console.log("Skipped the test vectors, as no --vectors was given.");
  const results = [
    !vectors || checkVectors(vectors),
    report(
      "jsonl",
      plain.length,
      misread.map(({ id }) => id),
    ),
    ...CHART_FORMATS.map((format) => checkRoundTrip(charts, format)),
  ];
  if (scale) for (const format of CHART_FORMATS) measureScale(charts, format);
  return results.every(Boolean);
}
