import { basename } from "node:path";
import type { Assessment } from "../chart/assess.js";
import { DEFAULT_TIMEOUT_SECONDS, type TimeLimit } from "../chart/deadline.js";
import { parseColumns } from "../report/columns.js";
import { parseFilter, parseOrder } from "../report/query.js";
import { type Batch, buildReport, type Report } from "../report/report.js";
import type { Assessed } from "../report/rows.js";
import { readTimes, type Sheet } from "../report/times/read.js";
import { type ReportFormat, writeReport } from "../report/write.js";
import { runBatch } from "./batch.js";
import { type Input, readText } from "./inputs.js";
import type { ProgressOptions } from "./pool-options.js";
import { type ChartSource, chartsOf, inputOf } from "./sources.js";

export interface ReportOptions extends ProgressOptions, TimeLimit {
  /** `table` by default. */
  readonly format?: ReportFormat;
  /** Columns to order by, such as `shelf,-score`. */
  readonly sort?: string;
  /** Conditions that a listed chart must meet, such as `score>=20`. */
  readonly filter?: readonly string[];
  /** The columns to show, such as `id,grade`, or `all`. */
  readonly columns?: string;
  /** Show only the packs and shelves. */
  readonly summary?: boolean;
  /** The paths of CSV files of play times. */
  readonly times?: readonly string[];
}

/** Grades every chart, and tells how difficulty is spread over each pack and shelf. */
export async function createReport(sources: readonly ChartSource[], options: ReportOptions = {}): Promise<string> {
  return (await reportOn(sources.map(inputOf), options)).text;
}

/** The text, and the report behind it. `narrow` leaves out the columns that a terminal would wrap. */
export async function reportOn(
  inputs: readonly Input[],
  options: ReportOptions & { readonly narrow?: boolean },
): Promise<{ text: string; report: Report }> {
  const {
    format = "table",
    summary,
    times = [],
    narrow,
    timeoutSeconds = DEFAULT_TIMEOUT_SECONDS,
    jobs,
    signal,
    onProgress,
  } = options;
  const filters = (options.filter ?? []).map(parseFilter);
  const order = options.sort === undefined ? undefined : parseOrder(options.sort);
  const columns = options.columns === undefined ? undefined : parseColumns(options.columns, times.length > 0);
  const sheets: Sheet[] = [];
  for (const path of times) sheets.push(readTimes(await readText(path), path));

  const items = inputs.flatMap(chartsOf).map((chart) => ({ chart, timeoutSeconds }));
  const assessments = await runBatch("report", items, { jobs, signal, onProgress });
  const whole = buildReport(batchesOf(inputs, assessments), sheets);
  const lines = whole.lines.filter(({ row }) => filters.every((accepts) => accepts(row)));
  if (order) lines.sort((a, b) => order(a.row, b.row));
  const report = { ...whole, lines };
  return { text: writeReport(report, { format, columns, summary, narrow }), report };
}

/** Each input is a pack, except that a run of inputs with one loose chart each counts as one. */
function batchesOf(inputs: readonly Input[], assessments: readonly Assessment[]): Batch[] {
  let next = 0;
  const batches: (Batch & { charts: Assessed[]; isLoose: boolean })[] = [];
  for (const { source, pack, entries } of inputs.filter((input) => input.entries.length > 0)) {
    const charts = entries.map((entry): Assessed => {
      if ("chart" in entry) return { id: entry.chart.id, chart: entry.chart, source, ...assessments[next++] };
      return { id: entry.id, source, status: "invalid", endings: [], note: entry.error.message };
    });
    const isLoose = !pack && charts.length === 1;
    const last = batches.at(-1);
    if (isLoose && last?.isLoose) {
      last.charts.push(...charts);
      batches[batches.length - 1] = { ...last, id: "loose charts", source: undefined };
      continue;
    }
    const unordered = pack?.promises?.shelves?.filter(({ ordered }) => ordered === false).map(({ id }) => id);
    batches.push({
      id: pack?.id ?? basename(source),
      title: pack?.title,
      source,
      unordered,
      campaign: pack?.promises?.campaign,
      charts,
      isLoose,
    });
  }
  return batches;
}
