// What a build knows of each shelf before it makes anything: what is asked, what was promised, and what is there.
import type { Needs } from "../../chart/lessons.js";
import type { Chart } from "../../model/chart.js";
import { groupBy } from "../../model/groups.js";
import type { Excuse, Pack, PackProblem, ShelfPromise } from "../../model/pack.js";
import { isStyleless, type Layout, layoutOf, promisesOf, type Recipe, type ShelfRecipe } from "../recipe.js";
import type { Choosing } from "./exhaustive.js";
import type { FullChart } from "./slot.js";

/** A chart that is on a shelf before any is generated. */
export interface Held {
  chart: FullChart;
  /** As the pack has it. Absent where the recipe gives a chart for the first time. */
  readonly stored?: Chart;
  /** The recipe pins or adds it, so it is never dropped. */
  readonly isGiven: boolean;
  readonly excuses: Set<Excuse>;
  /** In a campaign that teaches, unless another grader judged the chart. */
  readonly needs?: Needs;
}

export interface ShelfPlan extends Choosing {
  readonly recipe: ShelfRecipe;
  readonly promise: ShelfPromise;
  /** What the stored pack promises of the shelf. */
  readonly before?: ShelfPromise;
  /** The shelf's charts in the stored pack, in order, whether or not they stay. */
  readonly stored: readonly Chart[];
  /** What the ids of generated charts begin with. */
  readonly prefix: string;
  readonly layout: Layout;
  readonly isStyleless: boolean;
  held: Held[];
}

/** Hears of each stored chart that cannot stay as it is. `why` is whole sentences. */
export interface Losses {
  drop(chart: Chart, why: string): void;
  change(chart: Chart, why: string): void;
}

export function planShelves(recipe: Recipe, current?: Pack): ShelfPlan[] {
  const stored = groupBy(current?.charts ?? [], ({ shelf }) => shelf ?? null);
  const promised = new Map(current?.promises?.shelves?.map((shelf) => [shelf.id, shelf]));
  return promisesOf(recipe).shelves.map((promise, place) => {
    const { id } = promise;
    const shelf = recipe.shelves[place];
    const layout = layoutOf(recipe, id);
    return {
      recipe: shelf,
      promise,
      before: promised.get(id),
      stored: stored.get(id) ?? [],
      prefix: layout === "shelf" ? `${recipe.id}-${id}` : recipe.id,
      seed: `${recipe.seed}/${id}`,
      preferUpTo: shelf.preferUpTo,
      layout,
      isStyleless: isStyleless(shelf),
      held: [],
    };
  });
}

export function laidOutBy(layout: Layout, plans: readonly ShelfPlan[]): ShelfPlan[] {
  return plans.filter((plan) => plan.layout === layout);
}

/** Whether a held chart is there only because the pack has it. */
export function isDroppable({ isGiven }: Held): boolean {
  return !isGiven;
}

/** Takes off a shelf the charts for which `faultOf` has a reason, unless the recipe gives them. */
export function dropWhere(plan: ShelfPlan, losses: Losses, faultOf: (held: Held) => string | undefined): void {
  plan.held = plan.held.filter((held) => {
    const fault = isDroppable(held) ? faultOf(held) : undefined;
    if (fault) losses.drop(held.chart, fault);
    return !fault;
  });
}

export function scoreOf({ chart }: { readonly chart: FullChart }): number {
  return chart.difficulty.score;
}

/** Sorts by score, but a chart that is excused from its place stays where it is. */
export function inScoreOrder<Item extends Pick<Held, "chart" | "excuses">>(items: readonly Item[]): Item[] {
  const isFixed = (item: Item): boolean => item.excuses.has("place");
  const sorted = items.filter((item) => !isFixed(item)).sort((a, b) => scoreOf(a) - scoreOf(b));
  let next = 0;
  return items.map((item) => (isFixed(item) ? item : sorted[next++]));
}

export function lossOf(code: "would-drop" | "would-change", { id }: Chart, why: string): PackProblem {
  return { code, message: `The chart would be ${code === "would-drop" ? "dropped" : "changed"}. ${why}`, chartId: id };
}
