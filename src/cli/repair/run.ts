import type { RepairResult } from "../../chart/repair.js";
import { isPastSizeLimit, TOO_LARGE } from "../../chart/size-limit.js";
import { chartsFitForPack } from "../../formats/write.js";
import type { Cell, Chart } from "../../model/chart.js";
import { cellName, isOnBoard } from "../../model/grid.js";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { runBatch } from "../../node/batch.js";
import type { InputOptions } from "../../node/inputs.js";
import { withDistinctIds } from "../../pack/merge.js";
import { createPack } from "../../pack/pack.js";
import { packChunks } from "../../pack/stringify.js";
import { loadCharts } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeResult } from "../shared/output.js";
import { unlessLossy } from "../shared/overwrite.js";
import { withProgress } from "../shared/progress.js";
import { fail, note, paintFor, warn } from "../shared/terminal.js";
import { failureLines, repairLines, summaryOf } from "./text.js";

export interface RepairCommandOptions extends InputOptions {
  readonly lock?: readonly Cell[];
  readonly alternatives: number;
  readonly pick?: number;
  readonly maxEdits?: number;
  readonly ignoreSolution?: boolean;
  readonly timeout: number;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runRepair(paths: readonly string[], options: RepairCommandOptions): Promise<void> {
  const { lock = [], pick = 0, maxEdits, ignoreSolution, timeout: timeoutSeconds, jobs } = options;
  const { charts: read, packs, inputs } = await loadCharts(paths, { ...options, keepsCharts: true });
  const charts = withDistinctIds(chartsFitForPack(read, { onRefused: ({ message }) => fail(message) }), warn);
  if (charts.length === 0 && read.length > 0) return;
  const stray = lock.find((cell) => !charts.some((chart) => isOnBoard(chart, cell)));
  if (stray) throw new SkerryError("bad-option", `The locked cell ${cellName(stray)} is on no chart's board.`);
  const shared = { alternatives: Math.max(options.alternatives, pick), maxEdits, ignoreSolution, timeoutSeconds };
  const items = charts.map((chart) => ({ chart, locked: lock.filter((cell) => isOnBoard(chart, cell)), ...shared }));
  const results = await withProgress("Repairing", items.length, (onProgress) =>
    runBatch("repair", items, { jobs, onProgress }),
  );
  const mended: Chart[] = [];
  for (const [index, result] of results.entries()) mended.push(await settle(charts[index], result, options));
  const changes = ["clues", "solution", "difficulty", "fingerprint", "path", "pathGrader"] as const;
  const content = await unlessLossy(packChunks(packOf(mended, packs, options)), inputs, { ...options, changes });
  await writeResult(content, options.output);
  note(summaryOf(results));
}

/** Tells what became of a chart, and gives the chart to write. */
async function settle(draft: Chart, result: RepairResult, { pick = 0, timeout }: RepairCommandOptions): Promise<Chart> {
  if (result.status === "unrepaired") {
    const [failure, ...reasons] = failureLines(result);
    fail(failure);
    note(...reasons);
  }
  if (result.status === "undecided") {
    const why = isPastSizeLimit(result) ? `it ${TOO_LARGE}` : `the solver could not decide it in ${timeout} s`;
    warn(`${draft.id} is left as it was: ${why}.`);
    recordOutcome("undecided");
  }
  if (result.status !== "repaired") return draft;
  const chosen = pick < result.repairs.length ? pick : 0;
  if (chosen !== pick) warn(`${draft.id} has no alternative ${pick}, so it gets the best repair.`);
  const lines = repairLines(draft, result, chosen, await paintFor("stderr"));
  // The lines are safe already, and `note` would strip their colours.
  process.stderr.write(`${lines.join("\n")}\n\n`);
  return result.repairs[chosen].chart;
}

/** One whole pack keeps its heading and promises. Nothing is merged, for every chart and id must come out again. */
function packOf(charts: readonly Chart[], packs: readonly Pack[], options: InputOptions): Pack {
  const isWhole = packs.length === 1 && options.chart === undefined && packs[0].charts.length === charts.length;
  return isWhole ? { ...packs[0], charts } : createPack({ id: "repaired", title: "Repaired charts", charts });
}
