import type { Chart } from "../../model/chart.js";
import type { Problem } from "../../model/problem.js";
import { findFlaws } from "../check.js";
import { inspectPuzzle } from "./inspect.js";
import type { Inspection, InspectOptions } from "./inspection.js";

export interface InspectJob extends Omit<InspectOptions, "onProgress"> {
  readonly chart: Chart;
}

/** `inspectPuzzle` as a task for a batch. A chart that is not well formed gets its flaws instead. */
export function inspectJob({ chart, ...options }: InspectJob): Inspection | Problem[] {
  const flaws = findFlaws(chart);
  return flaws.length > 0 ? flaws : inspectPuzzle(chart, options);
}
