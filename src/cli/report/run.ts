import { basename } from "node:path";
import type { Assessment } from "../../chart/assess.js";
import { runBatch } from "../../node/batch.js";
import type { Input, InputOptions } from "../../node/inputs.js";
import { parseColumns } from "../../report/columns.js";
import { parseFilter, parseOrder } from "../../report/query.js";
import { type Batch, buildReport } from "../../report/report.js";
import type { Assessed } from "../../report/rows.js";
import { type ReportFormat, writeReport } from "../../report/write.js";
import { chartsOf, loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { warn } from "../shared/terminal.js";

export interface ReportCommandOptions extends InputOptions {
  readonly format: ReportFormat;
  readonly sort?: string;
  readonly filter?: readonly string[];
  readonly columns?: string;
  readonly summary?: boolean;
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runReport(paths: readonly string[], options: ReportCommandOptions): Promise<void> {
  const { format, summary, jobs, timeout: timeoutSeconds } = options;
  const filters = (options.filter ?? []).map(parseFilter);
  const order = options.sort === undefined ? undefined : parseOrder(options.sort);
  const columns = options.columns === undefined ? undefined : parseColumns(options.columns);

  const { inputs } = await loadInputs(paths, options);
  const items = inputs.flatMap(chartsOf).map((chart) => ({ chart, timeoutSeconds }));
  const assessments = await withProgress("Grading", items.length, (onProgress) =>
    runBatch("report", items, { jobs, onProgress, quickFirst: true }),
  );
  const report = buildReport(batchesOf(inputs, assessments));
  for (const { status } of report.lines) {
    if (status !== "unique") recordOutcome(status === "undecided" ? "undecided" : "failed");
  }

  const lines = report.lines.filter(({ row }) => filters.every((accepts) => accepts(row)));
  if (order) lines.sort((a, b) => order(a.row, b.row));
  if (lines.length === 0 && filters.length > 0) warn("No chart meets the filter.");
  const narrow = process.stdout.isTTY && options.output === undefined;
  await writeOutput(writeReport({ ...report, lines }, { format, columns, summary, narrow }), options.output);
}

/** Each input is a pack, except that a run of inputs with one loose chart each counts as one. */
function batchesOf(inputs: readonly Input[], assessments: readonly Assessment[]): Batch[] {
  let next = 0;
  const batches: (Batch & { charts: Assessed[]; isLoose: boolean })[] = [];
  for (const { source, pack, entries } of inputs.filter((input) => input.entries.length > 0)) {
    const charts = entries.map((entry): Assessed => {
      if ("chart" in entry) return { id: entry.chart.id, chart: entry.chart, ...assessments[next++] };
      return { id: entry.id, status: "invalid", endings: [], note: entry.error.message };
    });
    const isLoose = !pack && charts.length === 1;
    const last = batches.at(-1);
    if (isLoose && last?.isLoose) {
      last.charts.push(...charts);
      batches[batches.length - 1] = { ...last, id: "loose charts" };
    } else batches.push({ id: pack?.id ?? basename(source), title: pack?.title, charts, isLoose });
  }
  return batches;
}
