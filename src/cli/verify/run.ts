import type { Shard } from "../../model/pack.js";
import { countOf } from "../../model/text.js";
import type { InputOptions } from "../../node/inputs.js";
import { listEntries } from "../../node/listings.js";
import { type ChartResult, describeProblem, outcomeOf, type Results, verdictOn } from "../../node/results.js";
import { verifyInputs } from "../../node/verify.js";
import { withAdvice } from "../shared/advice.js";
import { jsonWithCharts } from "../shared/json.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeOutput } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { paintFor, warn } from "../shared/terminal.js";
import { githubReport } from "./github.js";
import { textReport } from "./text.js";

export interface VerifyCommandOptions extends InputOptions {
  readonly timeout: number;
  readonly independent?: boolean;
  readonly format: "text" | "json" | "junit" | "github";
  readonly quiet?: boolean;
  readonly shard?: Shard;
  readonly jobs?: number;
  readonly output?: string;
}

export async function runVerify(paths: readonly string[], options: VerifyCommandOptions): Promise<void> {
  const { timeout: timeoutSeconds, independent, jobs, shard = { index: 1, of: 1 } } = options;
  const loaded = await loadInputs(paths, options);
  const listings = listEntries(loaded.inputs).filter((_, place) => place % shard.of === shard.index - 1);
  const total = listings.filter(({ entry }) => "chart" in entry).length;
  const { charts, files } = await withProgress("Verifying", total, (onProgress) =>
    verifyInputs(loaded, listings, { timeoutSeconds, independent, jobs, onProgress }),
  );
  const results = { charts, files: options.chart === undefined ? files : [] };
  for (const { verdict } of results.charts) recordOutcome(outcomeOf(verdict));
  if (results.files.some(({ problems }) => problems.length > 0)) recordOutcome("failed");
  warnOnce(results.charts);
  await writeOutput(await present(results, options), options.output);
}

/** A whole pack from an older grader is one warning, not one for each chart. */
function warnOnce(charts: readonly ChartResult[]): void {
  const warned = new Map<string, { id: string; others: number }>();
  for (const { verdict } of charts) {
    for (const warning of verdict.warnings) {
      const text = describeProblem({ ...warning, message: withAdvice(warning) });
      const earlier = warned.get(text);
      if (earlier) earlier.others++;
      else warned.set(text, { id: verdict.id, others: 0 });
    }
  }
  for (const [text, { id, others }] of warned) {
    warn(`${id}${others > 0 ? ` and ${countOf(others, "other chart")}` : ""}: ${text}`);
  }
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
