import type { InputOptions } from "../../node/inputs.js";
import { type ReportOptions, reportOn } from "../../node/report.js";
import { chartsOf } from "../../node/sources.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { warn } from "../shared/terminal.js";

export interface ReportCommandOptions extends InputOptions, ReportOptions {
  readonly timeout: number;
  readonly output?: string;
}

export async function runReport(paths: readonly string[], options: ReportCommandOptions): Promise<void> {
  const { inputs } = await loadInputs(paths, options);
  const narrow = process.stdout.isTTY && options.output === undefined;
  const { text, report } = await withProgress("Grading", inputs.flatMap(chartsOf).length, (onProgress) =>
    reportOn(inputs, { ...options, timeoutSeconds: options.timeout, narrow, onProgress }),
  );
  for (const { status } of report.packs.flatMap(({ lines }) => lines)) {
    if (status !== "unique") recordOutcome(status === "undecided" ? "undecided" : "failed");
  }
  if (report.lines.length === 0 && options.filter) warn("No chart meets the filter.");
  await writeOutput(text, options.output);
}
