import { familyOf } from "../../families/registry.js";
import type { Cell } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { runBatch } from "../../node/batch.js";
import { isFolder } from "../../node/folders.js";
import { type InputOptions, isPath } from "../../node/inputs.js";
import { listEntries } from "../../node/listings.js";
import { watchPaths } from "../../node/watch.js";
import { withAdvice } from "../shared/advice.js";
import { jsonWithCharts } from "../shared/json.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome, takeExitCode } from "../shared/outcome.js";
import { writeFindings, writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { fail, note, paintFor } from "../shared/terminal.js";
import { entryOf, type Inspected } from "./inspected.js";
import { inspectedText } from "./text.js";

export interface InspectCommandOptions extends InputOptions {
  readonly open?: boolean;
  readonly maxCount?: number;
  readonly suggest?: boolean;
  readonly lock?: readonly Cell[];
  readonly steps: boolean;
  readonly watch?: boolean;
  readonly timeout: number;
  readonly format: "text" | "json";
  readonly jobs?: number;
  readonly output?: string;
}

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

export async function runInspect(paths: readonly string[], options: InspectCommandOptions): Promise<void> {
  if (options.lock && !options.suggest) throw new SkerryError("usage", "--lock is for --suggest.");
  await (options.watch ? watch(paths, options) : show(paths, options));
}

/** Wrong usage ends the command at once. Whatever a save could mend is reported, and waited out. */
async function watch(paths: readonly string[], options: InspectCommandOptions): Promise<void> {
  const { family, format, output = "-" } = options;
  if (family !== undefined) familyOf(family);
  if (!paths.every(isPath)) throw new SkerryError("usage", "--watch needs files or folders, not a link or a pipe.");
  if (output !== "-" && paths.some(isFolder)) {
    throw new SkerryError("usage", "--watch with -o takes files only, since writing into a folder would change it.");
  }
  await watchPaths(paths, async (outdated) => {
    if (process.stdout.isTTY && format === "text" && output === "-") await writeOutput(CLEAR_SCREEN);
    // Each save is judged afresh.
    takeExitCode();
    try {
      await show(paths, options, outdated);
    } catch (error) {
      if (!(error instanceof SkerryError)) throw error;
      fail(withAdvice(error));
    }
    note("Watching for changes. Ctrl-C stops.");
  });
}

async function show(paths: readonly string[], options: InspectCommandOptions, signal?: AbortSignal): Promise<void> {
  const results = await inspectInputs(paths, options, signal);
  for (const result of results) {
    if ("problems" in result) recordOutcome("failed");
    else if (!result.inspection.forcedIsExact) recordOutcome("undecided");
  }
  const { format, output } = options;
  if (format === "json") return writeFindings(jsonWithCharts({}, results.map(entryOf)), output);
  await writeFindings(inspectedText(results, options, await paintFor("stdout", output)), output);
}

async function inspectInputs(
  paths: readonly string[],
  options: InspectCommandOptions,
  signal?: AbortSignal,
): Promise<Inspected[]> {
  const { open, maxCount, suggest, lock: locked, timeout: timeoutSeconds, jobs } = options;
  const entries = listEntries((await loadInputs(paths, options)).inputs).map(({ entry }) => entry);
  const items = entries.flatMap((entry) =>
    "chart" in entry ? { chart: entry.chart, open, maxCount, suggest, locked, timeoutSeconds } : [],
  );
  const answers = await withProgress("Inspecting", items.length, (onProgress) =>
    runBatch("inspect", items, { jobs, signal, onProgress }),
  );
  let next = 0;
  return entries.map((entry) => {
    if ("error" in entry) return { id: entry.id, problems: [{ code: entry.error.code, message: entry.error.message }] };
    const [{ chart }, answer] = [entry, answers[next++]];
    return Array.isArray(answer) ? { id: chart.id, problems: answer } : { id: chart.id, chart, inspection: answer };
  });
}
