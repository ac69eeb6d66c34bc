import { type Completion, withCompletion } from "../../chart/complete.js";
import { withPath } from "../../chart/path/write.js";
import { isPastSizeLimit, TOO_LARGE } from "../../chart/size-limit.js";
import { isSolution } from "../../formats/solution.js";
import type { Chart, Ending } from "../../model/chart.js";
import { sameEnding } from "../../model/grid.js";
import type { Pack } from "../../model/pack.js";
import { runBatch } from "../../node/batch.js";
import { withProgress } from "../shared/progress.js";
import { fail, warn } from "../shared/terminal.js";

export interface WorkOptions {
  readonly withHints?: boolean;
  readonly timeout: number;
  readonly jobs?: number;
}

const OBSTACLES = {
  multiple: "has more than one solution",
  none: "has no solution",
  undecided: "was not decided in time (see --timeout)",
};

function solveAll(
  charts: readonly Chart[],
  isGraded: boolean,
  { withHints = false, timeout, jobs }: WorkOptions,
): Promise<Completion[]> {
  const wantsPath = ({ path }: Chart): boolean => withHints || (isGraded && path !== undefined);
  const items = charts.map((chart) => ({ chart, isGraded, wantsPath: wantsPath(chart), timeoutSeconds: timeout }));
  return withProgress(isGraded ? "Grading" : "Solving", items.length, (onProgress) =>
    runBatch("complete", items, { jobs, onProgress }),
  );
}

/** Gives every unique chart its solution, its current grade and its fingerprint. The others stay as they are. */
export async function completeCharts(charts: readonly Chart[], options: WorkOptions): Promise<Chart[]> {
  const completions = await solveAll(charts, true, options);
  return charts.map((chart, index) => complete(chart, completions[index], options));
}

export async function completePack(old: Pack, options: WorkOptions): Promise<Pack> {
  const job = { pack: old, graded: await completeCharts(old.charts, options), timeoutSeconds: options.timeout };
  const [{ pack, problems }] = await runBatch("regrade", [job], { jobs: options.jobs });
  for (const { chartId = pack.id, message } of problems) warn(`${chartId} will fail verify. ${message}`);
  return pack;
}

/** Gives every unique chart its path, and changes nothing else. */
export async function withPaths(pack: Pack, options: WorkOptions): Promise<Pack> {
  const completions = await solveAll(pack.charts, false, options);
  const charts = pack.charts.map((chart, index) => {
    const { solution, path } = completions[index];
    if (!solution) failUnsolved(chart, completions[index]);
    else if (!path) fail(`Chart "${chart.id}" ${NO_PATH}`, "undecided");
    return path ? withPath(chart, path) : chart;
  });
  return { ...pack, charts };
}

const NO_PATH = "was solved, but got no path in time (see --timeout).";

function failUnsolved({ id }: Chart, completion: Completion): void {
  const { status, problems } = completion;
  if (status === "invalid") fail(`Chart "${id}" is left as it was. ${problems[0].message}`);
  else if (status !== "unique") {
    const obstacle = isPastSizeLimit(completion) ? TOO_LARGE : OBSTACLES[status];
    fail(`Chart "${id}" ${obstacle}, and is left as it was.`, status === "undecided" ? "undecided" : "failed");
  }
}

function complete(chart: Chart, completion: Completion, { withHints }: WorkOptions): Chart {
  const { solution, difficulty, path } = completion;
  failUnsolved(chart, completion);
  if (!solution) return chart;
  warnIfReplaced(chart, solution);
  if (!difficulty) fail(`Chart "${chart.id}" was solved, but not graded in time (see --timeout).`, "undecided");
  else if (!path && (withHints || chart.path)) fail(`Chart "${chart.id}" ${NO_PATH}`, "undecided");
  return withCompletion(chart, completion);
}

function warnIfReplaced({ id, solution: stored }: Chart, found: Ending | undefined): void {
  if (stored && found && !sameEnding(stored, found)) warn(`Chart "${id}" had a wrong solution, which is replaced.`);
}

/** An answer check needs a solution, so this finds one for each chart that has none stored, or a wrong one. */
export async function withAnswers(charts: readonly Chart[], options: WorkOptions): Promise<Chart[]> {
  const unsolved = charts.filter((chart) => !(chart.solution && isSolution(chart, chart.solution)));
  const completions = await solveAll(unsolved, false, options);
  const found = new Map(unsolved.map((chart, index) => [chart, completions[index]]));
  return charts.map((chart) => {
    const completion = found.get(chart) ?? { status: "unique", solution: chart.solution, problems: [] };
    const { status, solution } = completion;
    if (status === "undecided") {
      fail(`Chart "${chart.id}" ${isPastSizeLimit(completion) ? TOO_LARGE : OBSTACLES[status]}.`, "undecided");
    }
    if (status === "multiple" || status === "none") warn(`Chart "${chart.id}" ${OBSTACLES[status]}.`);
    warnIfReplaced(chart, solution);
    return { ...chart, solution: solution ?? chart.solution };
  });
}
