import { invalidVerdict, type Verdict } from "../chart/verify.js";
import type { Chart } from "../model/chart.js";
import type { Input } from "./inputs.js";
import type { ChartResult } from "./results.js";

/** A chart, or a failure to read one, with the input it came from. */
export interface Listing {
  readonly input: Input;
  readonly entry: Input["entries"][number];
}

export function listEntries(inputs: readonly Input[]): Listing[] {
  return inputs.flatMap((input) => input.entries.map((entry) => ({ input, entry })));
}

/** Has `judge` give a verdict on each chart that could be read, and calls the others invalid. */
export async function judgeEntries<Judged extends Verdict>(
  listings: readonly Listing[],
  judge: (charts: Chart[]) => Promise<Judged[]>,
): Promise<ChartResult<Judged | Verdict>[]> {
  const verdicts = await judge(listings.flatMap(({ entry }) => ("chart" in entry ? entry.chart : [])));
  let next = 0;
  return listings.map(({ input: { source }, entry }) => {
    if ("chart" in entry) return { verdict: verdicts[next++], chart: entry.chart, source, line: entry.location.line };
    const { code, message, location } = entry.error;
    return { verdict: invalidVerdict(entry.id, [{ code, message }]), source, line: location.line };
  });
}
