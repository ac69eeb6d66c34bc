import { relative } from "node:path";
import type { Chart } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { runBatch } from "../../node/batch.js";
import type { InputOptions } from "../../node/inputs.js";
import { allChartsOf } from "../../node/sources.js";
import { type Change, type ChartChange, type Difference, diffPacks, hasChange } from "../../pack/diff.js";
import { createPack } from "../../pack/pack.js";
import {
  type DifficultyOf,
  differenceToMarkdown,
  differenceToText,
  reportDifference,
} from "../../report/difference.js";
import { jsonWithCharts } from "../shared/json.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeFindings } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";

export interface DiffOptions extends InputOptions {
  readonly format: "text" | "json" | "markdown";
  readonly failOn?: readonly Change[];
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runDiff(old: string, now: string, options: DiffOptions): Promise<void> {
  if (old === "-" && now === "-") throw new SkerryError("usage", "Only one of the two can be standard input.");
  const difference = diffPacks(await loadVersion(old, options), await loadVersion(now, options));
  const report = reportDifference(difference, await gradeWhereNeeded(difference, options));
  if (options.failOn ? hasChange(difference, options.failOn) : !report.same) recordOutcome("failed");
  const { charts, ...rest } = report;
  const writers = { text: differenceToText, markdown: differenceToMarkdown, json: () => jsonWithCharts(rest, charts) };
  await writeFindings(writers[options.format](report), options.output);
}

/** Throws unless all of it can be read, as a chart that was passed over would show as added or removed. */
async function loadVersion(path: string, options: DiffOptions): Promise<Pack[]> {
  const { inputs } = await loadInputs([path], options);
  if (inputs.some(({ error }) => error)) {
    throw new SkerryError("cannot-read", `Some of ${path} cannot be read, so it cannot be compared.`);
  }
  return inputs.map((input) => {
    const name = relative(path, input.source) || "charts";
    return input.pack ?? createPack({ id: name, title: name, charts: allChartsOf(input) });
  });
}

/** Stored grades stand, but for those that are missing or were given to other clues. */
async function gradeWhereNeeded({ charts }: Difference, { timeout, jobs }: DiffOptions): Promise<DifficultyOf> {
  const doubtful = charts.flatMap(doubtfulIn);
  const items = doubtful.map((chart) => ({ chart, isGraded: true, timeoutSeconds: timeout }));
  const completions = await withProgress("Grading", items.length, (onProgress) =>
    runBatch("complete", items, { jobs, onProgress }),
  );
  const fresh = new Map(doubtful.map((chart, place) => [chart, completions[place]]));
  return (chart) => (fresh.get(chart) ?? chart).difficulty;
}

function doubtfulIn({ before, after, fields }: ChartChange): Chart[] {
  const isDoubtful = (chart: Chart): boolean =>
    !chart.difficulty ||
    (chart.fingerprint ?? fingerprintOf(chart)) !== fingerprintOf(chart) ||
    (chart === after?.chart && fields.includes("clues"));
  return [before, after].flatMap((placed) => (placed && isDoubtful(placed.chart) ? placed.chart : []));
}
