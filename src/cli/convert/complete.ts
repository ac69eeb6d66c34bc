import { type Completion, withCompletion } from "../../chart/complete.js";
import { isPastSizeLimit, TOO_LARGE } from "../../chart/size-limit.js";
import { isSolution } from "../../formats/solution.js";
import type { Chart, Ending } from "../../model/chart.js";
import { sameEnding } from "../../model/grid.js";
import type { Pack } from "../../model/pack.js";
import { runBatch } from "../../node/batch.js";
import { withProgress } from "../shared/progress.js";
import { fail, warn } from "../shared/terminal.js";

export interface WorkOptions {
  readonly timeout: number;
  readonly jobs?: number;
}

const OBSTACLES = {
  multiple: "has more than one solution",
  none: "has no solution",
  undecided: "was not decided in time (see --timeout)",
};

function solveAll(charts: readonly Chart[], isGraded: boolean, { timeout, jobs }: WorkOptions): Promise<Completion[]> {
  const items = charts.map((chart) => ({ chart, isGraded, timeoutSeconds: timeout }));
  return withProgress(isGraded ? "Grading" : "Solving", items.length, (onProgress) =>
    runBatch("complete", items, { jobs, onProgress }),
  );
}

/** Gives every unique chart its solution, its current grade and its fingerprint. The others stay as they are. */
export async function completeCharts(charts: readonly Chart[], options: WorkOptions): Promise<Chart[]> {
  const completions = await solveAll(charts, true, options);
  return charts.map((chart, index) => complete(chart, completions[index]));
}

export async function completePack(old: Pack, options: WorkOptions): Promise<Pack> {
  const job = { pack: old, graded: await completeCharts(old.charts, options), timeoutSeconds: options.timeout };
  const [{ pack, problems }] = await runBatch("regrade", [job], { jobs: options.jobs });
  for (const { chartId = pack.id, message } of problems) warn(`${chartId} will fail verify. ${message}`);
  return pack;
}

function complete(chart: Chart, completion: Completion): Chart {
  const { status, solution, difficulty, problems } = completion;
  const name = `Chart "${chart.id}"`;
  if (status === "invalid") fail(`${name} is left as it was. ${problems[0].message}`);
  else if (status !== "unique") {
    const obstacle = isPastSizeLimit(completion) ? TOO_LARGE : OBSTACLES[status];
    fail(`${name} ${obstacle}, and is left as it was.`, status === "undecided" ? "undecided" : "failed");
  }
  if (!solution) return chart;
  warnIfReplaced(chart, solution);
  if (!difficulty) fail(`${name} was solved, but not graded in time (see --timeout).`, "undecided");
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
