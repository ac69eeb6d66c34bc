import { parse } from "node:path";
import { createPack } from "../../library/pack.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { runBatch } from "../../node/batch.js";
import type { InputOptions } from "../../node/inputs.js";
import { packagePath } from "../../node/paths.js";
import { loadPlayerBundle } from "../../node/player-bundle.js";
import type { Prepared } from "../../node/player-charts.js";
import { playerPage } from "../../node/player-page.js";
import { chartsOf, loadCharts } from "../load.js";
import { recordOutcome } from "../outcome.js";
import { writeOutput } from "../output.js";
import { withProgress } from "../progress.js";
import { fail, note, warn } from "../terminal.js";

export interface PlayOptions extends InputOptions {
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

const CONSEQUENCES = {
  unique: "The page uses the true solution.",
  multiple: "Any solution finishes it, and it has no hints.",
  none: "It can be marked, but not finished.",
  undecided: "It has no hints. A longer --timeout may settle it.",
  invalid: "It is listed, but cannot be played.",
} as const;

/** Charts from outside any pack make a pack of their own, named after their file. */
async function loadPacks(paths: readonly string[], options: PlayOptions): Promise<Pack[]> {
  const { inputs } = await loadCharts(paths.length > 0 ? paths : [packagePath("charts")], options);
  const loose = inputs.filter(({ pack }) => !pack);
  const packs = inputs.flatMap((input): Pack[] => {
    if (input.pack) return [{ ...input.pack, charts: chartsOf(input) }];
    const alike = loose.filter(({ source }) => source === input.source);
    const { name } = parse(input.source);
    return alike[0] === input ? [createPack({ id: name, title: name, charts: alike.flatMap(chartsOf) })] : [];
  });
  return packs.filter(({ charts }) => charts.length > 0);
}

function reportFault({ chart, problems }: Prepared): void {
  if (problems.length === 0) return;
  const message = `${chart.id}: ${problems[0].message} ${CONSEQUENCES[chart.fault ?? "unique"]}`;
  if (chart.fault === "invalid") fail(message);
  else warn(message);
  if (chart.fault === "undecided") recordOutcome("undecided");
}

export async function runPlay(paths: readonly string[], options: PlayOptions): Promise<void> {
  if (options.output === undefined && process.stdout.isTTY) {
    throw new SkerryError("no-output", "Name the page's file, as in -o play.html.");
  }
  const packs = await loadPacks(paths, options);
  const items = packs.flatMap(({ charts }) => charts).map((chart) => ({ chart, timeoutSeconds: options.timeout }));
  const prepared = await withProgress("Solving", items.length, (onProgress) =>
    runBatch("play", items, { jobs: options.jobs, onProgress, quickFirst: true }),
  );
  prepared.forEach(reportFault);
  const queue = prepared.map(({ chart }) => chart);
  const ready = packs.map((pack) => ({ ...pack, charts: queue.splice(0, pack.charts.length) }));
  await writeOutput(playerPage(ready, await loadPlayerBundle()), options.output);
  if (options.output !== undefined && options.output !== "-") {
    note(`Wrote ${countOf(items.length, "chart")} to ${options.output}. Open it in a browser.`);
  }
}
