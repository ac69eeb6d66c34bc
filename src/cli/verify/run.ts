import type { Shard } from "../../model/pack.js";
import { warningsOfReading } from "../../node/file-warnings.js";
import type { InputOptions, Inputs } from "../../node/inputs.js";
import { listEntries } from "../../node/listings.js";
import { failsOnWarnings, outcomeOf, type Results, verdictOn } from "../../node/results.js";
import { verifyInputs } from "../../node/verify.js";
import { jsonWithCharts } from "../shared/json.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeFindings } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { paintFor, warn } from "../shared/terminal.js";
import { githubReport } from "./github.js";
import { describeRemark, gatherWarnings } from "./remarks.js";
import { textReport } from "./text.js";

export interface VerifyCommandOptions extends InputOptions {
  readonly timeout: number;
  readonly independent?: boolean;
  readonly strict?: boolean;
  readonly format: "text" | "json" | "junit" | "github";
  readonly quiet?: boolean;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runVerify(paths: readonly string[], options: VerifyCommandOptions): Promise<void> {
  const { format, output = "-" } = options;
  const results = await verify(await loadInputs(paths, { ...options, reportsWarnings: true }), options);
  for (const { verdict } of results.charts) recordOutcome(outcomeOf(verdict));
  if (results.files.some(({ problems }) => problems.length > 0) || failsOnWarnings(results)) recordOutcome("failed");
  const areShownAsFailures = results.strict && format === "text" && output === "-";
  if (!areShownAsFailures) for (const warning of gatherWarnings(results)) warn(describeRemark(warning));
  await writeFindings(await present(results, options), output);
  const summaryPath = format === "github" && process.env.GITHUB_STEP_SUMMARY;
  if (summaryPath) (await import("./step-summary.js")).writeStepSummary(results, summaryPath);
}

async function verify(loaded: Inputs, options: VerifyCommandOptions): Promise<Results> {
  const { timeout: timeoutSeconds, independent, strict, jobs, shard = { index: 1, of: 1 } } = options;
  const all = listEntries(loaded.inputs);
  const listings = all.filter((_, place) => place % shard.of === shard.index - 1);
  const total = listings.filter(({ entry }) => "chart" in entry).length;
  const results = await withProgress("Verifying", total, (onProgress) =>
    verifyInputs(loaded, listings, { timeoutSeconds, independent, strict, jobs, onProgress }),
  );
  const warnings = options.chart === undefined ? [...results.warnings] : warningsOfReading(loaded.inputs);
  if (listings.length === 0 && all.length > 0) {
    const message = `The shard has no charts, as there ${all.length === 1 ? "is" : "are"} only ${all.length} to share out.`;
    warnings.push({ code: "empty-shard", message, source: `shard ${shard.index} of ${shard.of}` });
  }
  return { ...results, files: options.chart === undefined ? results.files : [], warnings };
}

async function present(results: Results, { format, quiet, output }: VerifyCommandOptions): Promise<Iterable<string>> {
  switch (format) {
    case "text":
      return textReport(results, await paintFor("stdout", output), quiet);
    case "json":
      return jsonReport(results);
    case "junit":
      return (await import("./junit.js")).junitReport(results);
    case "github":
      return githubReport(results);
  }
}

function jsonReport(results: Results): Iterable<string> {
  const { charts, ...heading } = verdictOn(results);
  return jsonWithCharts(heading, charts);
}
