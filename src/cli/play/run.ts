import { parse } from "node:path";
import type { Completion } from "../../chart/complete.js";
import { isPastSizeLimit, TOO_LARGE } from "../../chart/size-limit.js";
import type { Chart } from "../../model/chart.js";
import { sameEnding } from "../../model/grid.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { runBatch } from "../../node/batch.js";
import type { Input, InputOptions } from "../../node/inputs.js";
import { pageHtml } from "../../node/page.js";
import { packagePath } from "../../node/paths.js";
import { chartsOf } from "../../node/sources.js";
import { createPack } from "../../pack/pack.js";
import { withoutSeed } from "../../pack/players.js";
import type { PageChart, PagePack, Unreadable } from "../../player/data/page.js";
import { loadCharts } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeResult } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { fail, note, warn } from "../shared/terminal.js";

export interface PlayOptions extends InputOptions {
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

const WARNINGS = {
  multiple: "There is more than one solution. Any of them finishes it, and it has no hints.",
  none: "There is no solution. It can be marked, but not finished.",
  undecided: "The solver ran out of time, so it has no hints. A longer --timeout may settle it.",
} as const;

/** The page goes to other people, so it names the file but not the designer's folders. */
function unreadableIn({ source, entries, error }: Input): Unreadable[] {
  const { base } = parse(source);
  const faults = error ? [{ id: base, error }] : entries.filter((entry) => "error" in entry);
  return faults.map(({ id, error }) => ({ id, message: error.message.replaceAll(source, () => base) }));
}

/** Charts from outside any pack make a pack of their own, named after their file. */
async function loadPacks(paths: readonly string[], options: PlayOptions): Promise<PagePack[]> {
  const { inputs } = await loadCharts(paths.length > 0 ? paths : [packagePath("charts")], options);
  const loose = inputs.filter(({ pack }) => !pack);
  const packs = inputs.flatMap((input) => {
    const alike = input.pack ? [input] : loose.filter(({ source }) => source === input.source);
    if (alike[0] !== input) return [];
    const { name } = parse(input.source);
    const heading = input.pack ? withoutSeed(input.pack) : createPack({ id: name, title: name, charts: [] });
    return { ...heading, charts: alike.flatMap(chartsOf), unreadable: alike.flatMap(unreadableIn) };
  });
  return packs.filter(({ charts, unreadable }) => charts.length + unreadable.length > 0);
}

/** Gives a unique chart its true solution and grade, since the stored ones may be of earlier clues. Any other chart's fault is reported. */
function toPageChart(chart: Chart, { status, solution, difficulty, problems }: Completion): PageChart {
  if (status === "unique") {
    const isFalse = solution && chart.solution && !sameEnding(solution, chart.solution);
    if (isFalse) warn(`${chart.id}: The stored solution is wrong. The page uses the true solution.`);
    if (!difficulty) warn(`${chart.id}: The grader ran out of time, so the page shows no grade.`);
    return { ...chart, solution, difficulty, path: undefined };
  }
  if (status === "invalid") fail(`${chart.id}: ${problems[0].message} It is listed, but cannot be played.`);
  else if (isPastSizeLimit({ problems })) warn(`${chart.id}: It ${TOO_LARGE}, so it has no hints.`);
  else if (problems[0].code === "too-large-to-solve") warn(`${chart.id}: ${problems[0].message} It has no hints.`);
  else warn(`${chart.id}: ${WARNINGS[status]}`);
  if (status === "undecided") recordOutcome("undecided");
  return { ...chart, solution: undefined, difficulty: undefined, path: undefined, fault: status };
}

export async function runPlay(paths: readonly string[], options: PlayOptions): Promise<void> {
  if (options.output === undefined && process.stdout.isTTY) {
    throw new SkerryError("no-output", "Name the page's file, as in -o play.html.");
  }
  const packs = await loadPacks(paths, options);
  const charts = packs.flatMap((pack) => pack.charts);
  const items = charts.map((chart) => ({ chart, isGraded: true, timeoutSeconds: options.timeout }));
  const completions = await withProgress("Solving", items.length, (onProgress) =>
    runBatch("complete", items, { jobs: options.jobs, onProgress }),
  );
  const queue = charts.map((chart, index) => toPageChart(chart, completions[index]));
  const ready = packs.map((pack) => ({ ...pack, charts: queue.splice(0, pack.charts.length) }));
  const file = await writeResult(await pageHtml("player", ready), options.output);
  if (file !== "-") note(`Wrote ${countOf(items.length, "chart")} to ${file}. Open it in a browser.`);
}
