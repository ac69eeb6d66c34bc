import type { Inspection } from "../../chart/inspect/inspection.js";
import type { Chart } from "../../model/chart.js";
import type { Problem } from "../../model/problem.js";

/** A draft with its inspection, or why it could not be read or is not well formed. */
export type Inspected = { readonly id: string } & (
  | { readonly chart: Chart; readonly inspection: Inspection }
  | { readonly problems: readonly Problem[] }
);

/** So that a script finds the same fields in every entry. */
const INVALID: Record<keyof Inspection, unknown> = {
  status: "invalid",
  asItStands: null,
  solutions: [],
  count: 0,
  countIsExact: false,
  forced: null,
  forcedIsExact: false,
  unproved: [],
  unclued: [],
  isTooLarge: false,
  deduced: null,
  deducedIsExact: false,
  steps: [],
  tier: null,
  difficulty: null,
  conflict: null,
  suggestions: [],
  suggestionsAreExact: false,
  ms: 0,
};

/** A chart's entry in the JSON. */
export function entryOf(result: Inspected): object {
  const { id } = result;
  return "problems" in result
    ? { id, ...INVALID, problems: result.problems }
    : { id, ...result.inspection, problems: [] };
}
