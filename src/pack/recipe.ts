import { checkChartOptions } from "../chart/generate.js";
import type { FamilyId, Grade } from "../model/chart.js";
import { dayOf } from "../model/date.js";
import { type ChartOptions, isGiven } from "../model/options.js";
import type { Calendar, Campaign, Constraints, Curve, PackHeading, Promises, ShelfPromise } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { daysOf } from "./calendar.js";
import { promiseOfCampaign } from "./campaign/plan.js";
import { defaultTolerance } from "./curve.js";
import validate from "./generated/recipe.js";
import { ownFieldsOf } from "./pack.js";
import { PRESETS, resolveOptions, tidyOptions } from "./presets.js";
import { requireValid } from "./schema.js";
import { slotId, slotIndexOf } from "./slot-ids.js";

/** A chart written out in a recipe. It takes its family from its shelf. */
export interface WrittenChart {
  readonly id: string;
  readonly title?: string;
  readonly author?: string;
  readonly rows: readonly string[];
}

export interface ShelfRecipe {
  readonly id: string;
  readonly title?: string;
  readonly preset?: string;
  readonly family?: FamilyId;
  /** `WIDTHxHEIGHT`. */
  readonly size?: string;
  /** How many charts, counting the pinned ones but not the added ones. A shelf of the calendar or the campaign has no count. */
  readonly count?: number;
  readonly options?: Omit<ChartOptions, "family" | "width" | "height">;
  /** Choose among all the charts that exist. For small boards. */
  readonly exhaustive?: boolean;
  /** On an exhaustive shelf, an ending gets a harder chart than this only if it has no other, and then its easiest. */
  readonly preferUpTo?: Grade;
  /** Whether the charts go by score. They do unless this is false. */
  readonly ordered?: boolean;
  readonly curve?: Omit<Curve, "tolerance"> & Partial<Curve>;
  /** Charts to keep through a change of seed: an id in the pack as it stands, or a chart written out. */
  readonly pin?: readonly (string | WrittenChart)[];
  readonly add?: readonly WrittenChart[];
}

export interface Recipe extends PackHeading {
  readonly format: "skerry-recipe";
  readonly version: 1;
  readonly seed: string;
  readonly constraints?: Constraints;
  readonly calendar?: Calendar;
  readonly campaign?: Campaign;
  /** The paths of packs whose charts must not come again. */
  readonly exclude?: readonly string[];
  /** The ids or fingerprints of generated charts to replace. */
  readonly reject?: readonly string[];
  readonly shelves: readonly ShelfRecipe[];
}

/** Checks parsed JSON against the recipe schema, and refuses options that conflict; `source` is the file name. */
export function validateRecipe(json: unknown, source?: string): Recipe {
  requireValid({ name: "recipe", format: "skerry-recipe", version: 1, validate }, json, source);
  const recipe = json as Recipe;
  within("In the calendar", source, () => checkCalendarOf(recipe));
  within("In the campaign", source, () => checkCampaignOf(recipe));
  const shelfIds = new Set<string>();
  const chartIds = new Set(recipe.reject);
  for (const shelf of recipe.shelves) {
    within(`In shelf "${shelf.id}"`, source, () => {
      if (shelfIds.has(shelf.id)) throw conflict("Another shelf has the same id.");
      shelfIds.add(shelf.id);
      checkShelf(shelf, recipe);
      for (const id of givenIds(shelf)) {
        if (chartIds.has(id)) throw conflict(`The chart "${id}" is pinned, added or rejected more than once.`);
        chartIds.add(id);
      }
    });
  }
  return recipe;
}

/**
 * What any pack that is built from the recipe must be like, given what it promised `before`. How many charts a shelf of
 * the campaign holds is known only once it is built.
 */
export function promisesOf(
  recipe: Recipe,
  before?: Promises,
): Promises & { readonly shelves: readonly ShelfPromise[] } {
  const { constraints, calendar, campaign, shelves } = recipe;
  return {
    ...constraints,
    ...(calendar && { calendar }),
    ...(campaign && { campaign: promiseOfCampaign(campaign, before?.campaign) }),
    shelves: shelves.map((shelf) => promiseOf(shelf, recipe)),
  };
}

/** What decides how many charts a shelf has, and where they stand: the shelf itself, the calendar or the campaign. */
export type Layout = "shelf" | "calendar" | "campaign";

export function layoutOf({ calendar, campaign }: Pick<Recipe, "calendar" | "campaign">, shelf: string): Layout {
  if (campaign?.shelves.includes(shelf)) return "campaign";
  return calendar?.week.includes(shelf) ? "calendar" : "shelf";
}

export function countOfRecipe(recipe: Recipe): number {
  return promisesOf(recipe).shelves.reduce((sum, shelf) => sum + shelf.count, recipe.campaign?.levels ?? 0);
}

/** Whether a shelf names no theme and no mixture. Version 1.0 set no ceilings on such a shelf. */
export function isStyleless({ preset, options }: ShelfRecipe): boolean {
  const style = options?.style ?? (preset === undefined ? undefined : PRESETS[preset].style);
  return style === undefined || style === "plain";
}

/** The ids of a shelf's pinned and added charts. */
export function givenIds({ pin = [], add = [] }: ShelfRecipe): string[] {
  return [...pin, ...add].map((chart) => (typeof chart === "string" ? chart : chart.id));
}

/** Runs `action`, and says in any SkerryError of its where in the recipe the cause lies. */
export function within<T>(place: string, source: string | undefined, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    throw new SkerryError(error.code, `${place}: ${error.message}`, { source });
  }
}

function promiseOf(shelf: ShelfRecipe, recipe: Recipe): ShelfPromise {
  const layout = layoutOf(recipe, shelf.id);
  const { id, title, preset, family, size, curve, ordered = layout === "shelf" } = shelf;
  const [width, height] = size?.split("x").map(Number) ?? [];
  const days = recipe.calendar ? daysOf(recipe.calendar).filter((day) => day.shelf === id) : [];
  const count = layout === "campaign" ? 0 : (shelf.count ?? days.length) + (shelf.add?.length ?? 0);
  return {
    id,
    title,
    count,
    options: tidyOptions(resolveOptions(preset, { family, width, height, ...shelf.options })),
    ordered,
    curve: curve && { ...curve, tolerance: curve.tolerance ?? defaultTolerance(curve, count) },
    ...ownFieldsOf(shelf),
  };
}

function checkCalendarOf({ calendar, constraints = {}, shelves }: Recipe): void {
  if (!calendar) return;
  if (dayOf(calendar.from) === undefined) throw conflict(`There is no such date as ${calendar.from}.`);
  const stranger = calendar.week.find((id) => !shelves.some((shelf) => shelf.id === id));
  if (stranger !== undefined) throw conflict(`The week names "${stranger}", but no shelf has that id.`);
  refuseTies(constraints, "days");
}

function checkCampaignOf(recipe: Recipe): void {
  const { id, campaign, calendar, constraints = {}, shelves } = recipe;
  if (!campaign) return;
  const { levels, curve, order = [] } = campaign;
  if (curve.from > curve.to) throw conflict(`The curve must rise, but goes from ${curve.from} to ${curve.to}.`);
  const stranger = campaign.shelves.find((name) => !shelves.some((shelf) => shelf.id === name));
  if (stranger !== undefined) throw conflict(`No shelf has the id "${stranger}".`);
  const shared = campaign.shelves.find((name) => calendar?.week.includes(name));
  if (shared !== undefined) throw conflict(`Shelf "${shared}" is in the calendar's week too.`);
  refuseTies(constraints, "levels");
  const given = shelves.filter((shelf) => layoutOf(recipe, shelf.id) === "campaign").flatMap(givenIds);
  const named = new Set<string | number>();
  for (const name of order) {
    const index = slotIndexOf(id, name);
    if (!given.includes(name) && (index ?? levels) >= levels) {
      const ids = `"${slotId(id, 0)}" to "${slotId(id, levels - 1)}"`;
      throw conflict(`The order names "${name}", but the levels are ${ids} and the charts that you give.`);
    }
    if (named.has(index ?? name)) throw conflict(`The order names "${name}" twice.`);
    named.add(index ?? name);
  }
}

function refuseTies(constraints: Constraints, parts: "days" | "levels"): void {
  const tie = (["rising", "unmarkedCharts", "clueKindsUsed"] as const).find((name) => isGiven(constraints[name]));
  if (tie) throw conflict(`The constraint ${tie} would let more ${parts} change the earlier ones.`);
}

function checkDrawnFrom(shelf: ShelfRecipe, layout: Layout): void {
  const field = (["count", "ordered", "curve", "exhaustive"] as const).find((name) => isGiven(shelf[name]));
  if (field) throw conflict(`The ${layout} fills this shelf, so it cannot have "${field}".`);
  if (layout === "calendar" && shelf.add?.length)
    throw conflict("To give a day your own chart, pin it with that day's id.");
}

function checkShelf(shelf: ShelfRecipe, recipe: Recipe): void {
  const { constraints = {} } = recipe;
  const layout = layoutOf(recipe, shelf.id);
  if (layout !== "shelf") checkDrawnFrom(shelf, layout);
  else if (shelf.count === undefined) throw conflict('"count" is missing.');
  const { options, curve, ordered, count } = promiseOf(shelf, recipe);
  checkChartOptions(options);
  if (layout !== "campaign" && (shelf.pin?.length ?? 0) > (shelf.count ?? count))
    throw conflict("More charts are pinned than the count allows.");
  if (!ordered && (curve || constraints.rising)) throw conflict("A curve or a rising pack needs an ordered shelf.");
  if (shelf.preferUpTo && !shelf.exhaustive) throw conflict("preferUpTo needs an exhaustive shelf.");
  if (!curve) return;
  if (curve.from > curve.to) throw conflict(`A curve must rise, but this goes from ${curve.from} to ${curve.to}.`);
  if (options.minScore !== undefined || options.maxScore !== undefined) {
    throw conflict("A curve sets the scores, so it cannot go with minScore or maxScore.");
  }
}

function conflict(message: string): SkerryError {
  return new SkerryError("invalid-recipe", message);
}
