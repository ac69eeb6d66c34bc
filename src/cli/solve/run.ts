import type { Solved } from "../../chart/solve-chart.js";
import { reworded } from "../../messages/format.js";
import { runBatch } from "../../node/batch.js";
import type { InputOptions } from "../../node/inputs.js";
import { judgeEntries, listEntries } from "../../node/listings.js";
import { type CatalogueChoice, loadMessages } from "../../node/messages.js";
import { type ChartResult, outcomeOf } from "../../node/results.js";
import { jsonWithCharts } from "../shared/json.js";
import { loadInputs } from "../shared/load.js";
import { recordOutcome } from "../shared/outcome.js";
import { writeFindings } from "../shared/output.js";
import { withProgress } from "../shared/progress.js";
import { paintFor } from "../shared/terminal.js";
import { solvedText } from "./text.js";

export interface SolveCommandOptions extends InputOptions, CatalogueChoice {
  readonly explain?: boolean;
  readonly keySteps?: boolean;
  readonly timeout: number;
  readonly format: "text" | "json";
  readonly jobs?: number;
  readonly output?: string;
}

export async function runSolve(paths: readonly string[], options: SolveCommandOptions): Promise<void> {
  const { timeout: timeoutSeconds, explain, keySteps, jobs, format, output } = options;
  const messages = await loadMessages(options);
  const { inputs } = await loadInputs(paths, options);
  const results: ChartResult<Solved>[] = await judgeEntries(listEntries(inputs), (charts) =>
    withProgress("Solving", charts.length, (onProgress) => {
      const items = charts.map((chart) => ({ chart, timeoutSeconds, explain, keySteps }));
      return runBatch("solve", items, { jobs, onProgress });
    }),
  );
  for (const { verdict } of results) recordOutcome(outcomeOf(verdict));
  if (format === "text") return writeFindings(solvedText(results, await paintFor("stdout", output), messages), output);
  const entries = results.map(({ verdict: { id, status, solutions, problems, ms, steps = [] } }) => ({
    id,
    status,
    solution: status === "unique" ? solutions[0] : null,
    solutions,
    problems,
    ms,
    steps: explain ? steps.map((step) => reworded(step, messages)) : undefined,
  }));
  await writeFindings(jsonWithCharts({}, entries), output);
}
