import type { Chart } from "../model/chart.js";
import { differingFields } from "../model/json.js";
import type { Pack, PackProblem } from "../model/pack.js";

/** How a stored pack differs from what a build makes of it. The way that it is written out does not count. */
export function findDrift(stored: Pack, built: Pack): PackProblem[] {
  const unmatched = new Map(stored.charts.map((chart) => [chart.id, chart]));
  const drift = (chart: Chart, fault: string): PackProblem => ({
    code: "drift",
    message: `The chart ${fault}.`,
    chartId: chart.id,
  });
  const problems = built.charts.flatMap((chart) => {
    const match = unmatched.get(chart.id);
    unmatched.delete(chart.id);
    if (!match) return [drift(chart, "is missing")];
    const fields = differingFields(match, chart);
    return fields.length > 0 ? [drift(chart, `differs from what a build would write in ${fields.join(", ")}`)] : [];
  });
  for (const chart of unmatched.values()) problems.push(drift(chart, "is not one that the recipe makes"));
  const misplaced = stored.charts.find((chart, place) => chart.id !== built.charts[place]?.id);
  if (problems.length === 0 && misplaced) problems.push(drift(misplaced, "is out of place"));
  const fields = differingFields({ ...stored, charts: [] }, { ...built, charts: [] });
  if (fields.length > 0)
    problems.push({ code: "drift", message: `The pack differs from its recipe in ${fields.join(", ")}.` });
  return problems;
}
