// Regrading a pack that has no recipe at hand, as `convert --complete` and the editor do.
import type { TimeLimit } from "../chart/deadline.js";
import { isCurrent } from "../chart/grade.js";
import type { Chart } from "../model/chart.js";
import type { Excuse, Pack, PackProblem, Promises } from "../model/pack.js";
import { checkPack } from "./check-pack.js";
import { excusesIn, listExcused } from "./promises.js";

/** What excuses a chart from a promise that only its new grade breaks. */
const EXCUSE_FOR: Readonly<Record<string, Excuse>> = {
  "shelf-order": "place",
  "off-curve": "place",
  "not-rising": "place",
  "false-lesson": "lessons",
  "untaught-technique": "lessons",
  "adjacent-stones": "fairness",
};

/**
 * A pack with its charts graded afresh, and its promises kept. Ordered shelves are sorted again, and a chart that another
 * grader had judged is excused from what its new grade no longer meets.
 */
export function withNewGrades(pack: Pack, graded: readonly Chart[], limit: TimeLimit = {}): Pack {
  const { promises } = pack;
  if (!promises) return { ...pack, charts: graded };
  const older = new Set(
    pack.charts.filter(({ difficulty }) => difficulty && !isCurrent(difficulty)).map(({ id }) => id),
  );
  let charts = graded;
  for (const { id, ordered } of promises.shelves ?? []) if (ordered) charts = withShelfSorted(charts, id, promises);
  const had = excusesIn(promises);
  const excuses = new Map(charts.map(({ id }) => [id, had(id)]));
  // An excused chart no longer hides the next one that is out of order, so it may take several rounds.
  for (;;) {
    const excused = listExcused(charts, (id) => excuses.get(id) ?? []);
    const result = { ...pack, promises: { ...promises, ...(excused && { excused }) }, charts };
    let isSettled = true;
    for (const { code, chartId = "" } of older.size > 0 ? checkPack(result, limit) : []) {
      const [own, excuse] = [excuses.get(chartId), EXCUSE_FOR[code] ?? "difficulty"];
      // Any chart can be put out of its place by the others' new scores.
      const isByOthers = excuse === "place" || excuse === "lessons";
      if (code === "timeout" || !own || own.includes(excuse) || (!isByOthers && !older.has(chartId))) continue;
      own.push(excuse);
      isSettled = false;
    }
    if (isSettled) return result;
  }
}

export interface RegradeJob extends TimeLimit {
  readonly pack: Pack;
  readonly graded: readonly Chart[];
}

/** `withNewGrades`, with the promises that are broken all the same. */
export function regradeJob({ pack: old, graded, ...limit }: RegradeJob): { pack: Pack; problems: PackProblem[] } {
  const pack = withNewGrades(old, graded, limit);
  return { pack, problems: pack.promises ? checkPack(pack, limit) : [] };
}

function withShelfSorted(charts: readonly Chart[], shelf: string, { excused }: Promises): Chart[] {
  const fixed = new Set(excused?.place);
  const isMoved = (chart: Chart): boolean => chart.shelf === shelf && !!chart.difficulty && !fixed.has(chart.id);
  const queue = charts.filter(isMoved).sort((a, b) => (a.difficulty?.score ?? 0) - (b.difficulty?.score ?? 0));
  let next = 0;
  return charts.map((chart) => (isMoved(chart) ? queue[next++] : chart));
}
