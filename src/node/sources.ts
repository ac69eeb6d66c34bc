import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import type { Input } from "./inputs.js";

/** Charts to draw or to report on: one chart, a pack, or one of the inputs that `readFiles` gives. */
export type ChartSource = Chart | Pack | Input;

/** Throws for an input that could not be read, which would otherwise be left out unseen. */
export function inputOf(source: ChartSource): Input {
  if ("entries" in source) {
    if (source.error) throw source.error;
    return source;
  }
  const [pack, charts] = "charts" in source ? [source, source.charts] : [undefined, [source]];
  return { source: source.id, pack, entries: charts.map((chart) => ({ chart, location: {} })), warnings: [] };
}

/** The charts that could be read. */
export function chartsOf({ entries }: Input): Chart[] {
  return entries.flatMap((entry) => ("chart" in entry ? entry.chart : []));
}

/** Throws if any part of the input could not be read. */
export function allChartsOf({ entries, error }: Input): Chart[] {
  if (error) throw error;
  return entries.map((entry) => {
    if ("error" in entry) throw entry.error;
    return entry.chart;
  });
}
