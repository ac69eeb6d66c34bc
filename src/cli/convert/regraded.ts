import type { Chart } from "../../model/chart.js";
import type { Pack } from "../../model/pack.js";
import { checkPack } from "../../pack/check-pack.js";
import { warn } from "../shared/terminal.js";

/** New scores may upset a shelf that is promised in order, so it is sorted again. Other broken promises get a warning. */
export function keepingPromises(pack: Pack, timeoutSeconds: number): Pack {
  if (!pack.promises) return pack;
  let { charts } = pack;
  for (const { id, ordered } of pack.promises.shelves ?? []) if (ordered) charts = withShelfSorted(charts, id);
  const sorted = { ...pack, charts };
  for (const { chartId = pack.id, message } of checkPack(sorted, { timeoutSeconds }))
    warn(`${chartId} will fail verify. ${message}`);
  return sorted;
}

function withShelfSorted(charts: readonly Chart[], shelf: string): Chart[] {
  const isMoved = (chart: Chart): boolean => chart.shelf === shelf && chart.difficulty !== undefined;
  const queue = charts.filter(isMoved).sort((a, b) => (a.difficulty?.score ?? 0) - (b.difficulty?.score ?? 0));
  let next = 0;
  return charts.map((chart) => (isMoved(chart) ? queue[next++] : chart));
}
