import type { InputOptions } from "../../node/inputs.js";
import { type ReportOptions, reportOn } from "../../node/report.js";
import { chartsOf } from "../../node/sources.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome, worstOutcome } from "../shared/outcome.js";
import { writeResult } from "../shared/output.js";
import { refuseOverwrite } from "../shared/overwrite.js";
import { withProgress } from "../shared/progress.js";
import { warn } from "../shared/terminal.js";

export interface ReportCommandOptions extends InputOptions, ReportOptions {
  readonly timeout: number;
  readonly output?: string;
}

export async function runReport(paths: readonly string[], options: ReportCommandOptions): Promise<void> {
  refuseOverwrite(options.times ?? [], options.output);
  const { inputs } = await loadInputs(paths, options);
  const narrow = process.stdout.isTTY && options.output === undefined;
  const { text, report } = await withProgress("Grading", inputs.flatMap(chartsOf).length, (onProgress) =>
    reportOn(inputs, { ...options, timeoutSeconds: options.timeout, narrow, onProgress }),
  );
  const statuses = report.packs.flatMap(({ lines }) => lines).map(({ status }) => status);
  for (const status of statuses) {
    if (status !== "unique") recordOutcome(status === "undecided" ? "undecided" : "failed");
  }
  for (const warning of report.warnings) warn(warning);
  if (report.lines.length === 0 && options.filter) warn("No chart meets the filter.");
  // That a chart is not unique is a finding like any other.
  const isWhole = worstOutcome() !== "usage" && !statuses.some((status) => ["undecided", "invalid"].includes(status));
  await writeResult(text, options.output, isWhole);
}
