import type { Needs } from "../../chart/lessons.js";
import type { PackProblem } from "../../model/pack.js";
import { countOf } from "../../model/text.js";
import { countOfRecipe } from "../recipe.js";
import { fillDays } from "./days.js";
import type { Keeping } from "./keep.js";
import { Ledger } from "./ledger.js";
import { fillLevels } from "./level-maker.js";
import { laidOutBy, scoreOf } from "./plan.js";
import { unmarkedQuota } from "./quota.js";
import { fillShelf } from "./shelf.js";
import { type FullChart, tellObstacle } from "./slot.js";
import type { Work } from "./work.js";

export interface FillOptions {
  /** Told how many charts the pack has so far. */
  readonly onProgress?: (done: number) => void;
  /** Told of a shelf that falls short as soon as it does. The result has the problem too. */
  readonly onShortfall?: (problem: PackProblem) => void;
}

interface Filled {
  readonly charts: readonly FullChart[];
  readonly shortfalls: readonly PackProblem[];
  /** Of a campaign's levels, by id. */
  readonly needs?: ReadonlyMap<string, Needs>;
}

/** The charts that are held and those that fill the empty slots, in the pack's order. */
export function* fillPack(keeping: Keeping, { onProgress, onShortfall }: FillOptions): Work<Filled> {
  const { recipe, plans, campaign, ids, excluded } = keeping;
  const { constraints = {}, calendar, seed } = recipe;
  const ledger = new Ledger({ ...constraints, count: countOfRecipe(recipe), excluded, ids, onProgress });
  const held = plans.flatMap((plan) => plan.held);
  for (const { chart } of held) ledger.keep(chart);
  const misplaced = new Set(held.filter(({ excuses }) => excuses.has("place")).map(({ chart }) => chart.id));
  const shortfalls: PackProblem[] = [];
  const fallShort = (message: string): void => {
    const problem: PackProblem = { code: "shortfall", message };
    shortfalls.push(problem);
    onShortfall?.(problem);
  };
  const levels = campaign && (yield* fillLevels(campaign, keeping, ledger));
  if (levels?.shortfall) fallShort(levels.shortfall);
  const needs = levels?.needs;
  let charts = levels?.charts ?? [];
  const undated = laidOutBy("shelf", plans);
  for (const [place, plan] of undated.entries()) {
    if (constraints.rising) {
      const later = undated.slice(place + 1).flatMap((next) => next.held);
      const next = later.find(({ chart }) => !misplaced.has(chart.id));
      ledger.floor = charts.findLast(({ id }) => !misplaced.has(id))?.difficulty.score;
      ledger.ceiling = next && scoreOf(next);
    }
    const quota = unmarkedQuota(constraints.unmarkedCharts, charts, undated.slice(place));
    const shelf = yield* fillShelf(plan, ledger, quota);
    charts = charts.concat(shelf.charts);
    const found = `${shelf.charts.length} of ${countOf(plan.promise.count, "chart")}`;
    if (shelf.obstacle) fallShort(`Found ${found} for shelf "${plan.promise.id}": ${tellObstacle(shelf)}`);
  }
  if (!calendar) return { charts, shortfalls, needs };
  const days = yield* fillDays(calendar, laidOutBy("calendar", plans), seed, ledger);
  if (days.stuck)
    fallShort(`Found no chart for ${days.stuck.date} from shelf "${days.stuck.shelf}": ${tellObstacle(days)}`);
  return { charts: charts.concat(days.charts), shortfalls, needs };
}
