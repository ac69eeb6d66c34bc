// Which shelf each stored or hand-made chart belongs to, and under what id. Nothing is solved here.
import type { Chart } from "../../model/chart.js";
import { fingerprintOf } from "../../model/fingerprint.js";
import { groupBy } from "../../model/groups.js";
import { differingFields } from "../../model/json.js";
import { sequence } from "../../model/numbers.js";
import type { CampaignPromise, Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { puzzleFromRows } from "../../model/tokens.js";
import { daysOf } from "../calendar.js";
import { plannedLevelOf } from "../campaign/plan.js";
import { givenIds, layoutOf, type Recipe, type WrittenChart, within } from "../recipe.js";
import { slotDateOf, slotId, slotIndexOf } from "../slot-ids.js";
import type { Ids } from "./ids.js";
import type { Losses, ShelfPlan } from "./plan.js";

export interface Claim {
  readonly plan: ShelfPlan;
  /** The stored chart with what the recipe says of it, or the recipe's own. */
  readonly chart: Chart;
  readonly stored?: Chart;
  readonly isGiven: boolean;
}

export interface Claiming {
  readonly recipe: Recipe;
  readonly current?: Pack;
  readonly plans: readonly ShelfPlan[];
  readonly campaign?: CampaignPromise;
  readonly ids: Ids;
  readonly losses: Losses;
  readonly warn: (message: string) => void;
}

/** The claims of the stored charts in their order, and then those of the recipe's new ones. */
export function claimCharts(claiming: Claiming): Claim[] {
  const { current, plans, ids, losses } = claiming;
  const charts = current?.charts ?? [];
  for (const { id } of charts) ids.use(id);
  if (current) retireLost(current, claiming);
  const given = claimGiven(claiming);
  const byStored = new Map(given.map((claim) => [claim.stored, claim]));
  const byShelf = new Map<string | undefined, ShelfPlan>(plans.map((plan) => [plan.promise.id, plan]));
  const rewritten = new Set(plans.flatMap((plan) => givenIds(plan.recipe)));
  const taken = new Set(given.map(({ chart }) => chart.id));
  const kept = charts.flatMap((stored): Claim[] => {
    const claim = byStored.get(stored);
    if (claim) return [claim];
    const { id, fingerprint = fingerprintOf(stored) } = stored;
    if (!taken.has(id) && ids.isRejected({ id, fingerprint })) {
      ids.retire({ id, fingerprint });
      return [];
    }
    const plan = byShelf.get(stored.shelf);
    const fault = taken.has(id)
      ? "Another chart has its id."
      : rewritten.has(id)
        ? "The recipe gives other clues under its id, and they would get a new one."
        : findStrangeness(stored, plan, claiming);
    if (fault) losses.drop(stored, fault);
    if (fault || !plan) return [];
    taken.add(id);
    return [{ plan, chart: stored, stored, isGiven: false }];
  });
  return [...kept, ...given.filter(({ stored }) => !stored)];
}

/** Why the recipe cannot have made a chart that it does not name. */
function findStrangeness(chart: Chart, plan: ShelfPlan | undefined, { recipe, current }: Claiming): string | undefined {
  const { seed = recipe.seed } = current?.provenance ?? {};
  if (current?.id !== recipe.id) return `It belongs to the pack "${current?.id}".`;
  if (!plan && chart.shelf !== undefined) return `The recipe has no shelf "${chart.shelf}".`;
  if (!plan || (plan.layout === "calendar" ? slotDateOf : slotIndexOf)(plan.prefix, chart.id) === undefined) {
    return 'The recipe neither made it nor names it. To keep it, list its id under "pin" on a shelf with room.';
  }
  if (seed !== recipe.seed) return 'It was made from another seed. To keep it, list its id under "pin".';
  if (isEdited(chart)) return "Its clues were edited, and no longer match its fingerprint.";
  return undefined;
}

function isEdited(chart: Chart): boolean {
  return chart.fingerprint !== undefined && chart.fingerprint !== fingerprintOf(chart);
}

function claimGiven(claiming: Claiming): Claim[] {
  const { current, plans } = claiming;
  const byId = new Map(current?.charts.toReversed().map((chart) => [chart.id, chart]));
  const entries = plans.flatMap((plan) =>
    [...(plan.recipe.pin ?? []), ...(plan.recipe.add ?? [])].map((given) => ({ plan, given })),
  );
  const hasWritten = entries.some(({ given }) => typeof given !== "string");
  const byClues = groupBy(hasWritten ? (current?.charts ?? []) : [], fingerprintOf);
  const named = new Set(plans.flatMap((plan) => givenIds(plan.recipe)));
  return entries.map(({ plan, given }) =>
    within(`In shelf "${plan.promise.id}", chart "${typeof given === "string" ? given : given.id}"`, undefined, () => {
      if (typeof given !== "string") return claimWritten(given, plan, byClues, named, claiming);
      const stored = byId.get(given);
      if (stored && !isEdited(stored)) return { plan, chart: stored, stored, isGiven: true };
      const lack = stored
        ? "its clues were edited. Write its rows in the recipe, and it gets a new id"
        : current
          ? "the pack has no such chart"
          : "there is no pack yet to take it from";
      throw new SkerryError("missing-pin", `It is pinned by its id alone, but ${lack}.`);
    }),
  );
}

function claimWritten(
  { rows, ...fields }: WrittenChart,
  plan: ShelfPlan,
  byClues: ReadonlyMap<string, readonly Chart[]>,
  named: ReadonlySet<string>,
  { ids, losses, warn }: Claiming,
): Claim {
  const puzzle = puzzleFromRows(plan.promise.options.family, rows);
  const fingerprint = fingerprintOf(puzzle);
  const isItsId = (id: string): boolean =>
    id === fields.id || (ids.has(fields.id) && !named.has(id) && id.replace(/-\d+$/, "") === fields.id);
  const stored = byClues.get(fingerprint)?.find((chart) => isItsId(chart.id) && !isEdited(chart));
  if (stored) {
    const chart = { ...stored, ...fields, id: stored.id };
    const changed = differingFields(stored, chart).filter((field) => field in stored);
    if (changed.length > 0) losses.change(stored, `The recipe gives it another ${changed.join(" and ")}.`);
    return { plan, chart, stored, isGiven: true };
  }
  let { id } = fields;
  if (ids.has(id) && !ids.restore(id, fingerprint)) {
    do {
      id = ids.next(fields.id);
      ids.use(id);
    } while (named.has(id));
    warn(`The id "${fields.id}" has belonged to other clues, so the chart that the recipe gives is "${id}".`);
  }
  ids.use(id);
  return { plan, chart: { ...fields, ...puzzle, id }, isGiven: true };
}

/** A chart that was deleted by hand left no word of its clues, so whatever id it may have had is retired. */
function retireLost({ id, charts, promises, provenance }: Pack, { plans, ids, warn }: Claiming): void {
  if (provenance?.short) return;
  const dates = new Set(charts.map((chart) => slotDateOf(id, chart.id)));
  const days = promises?.calendar ? daysOf(promises.calendar) : [];
  const lost = days.filter(({ date }) => !dates.has(date)).map(({ date }) => `${id}-${date}`);
  const levels = new Set(charts.map(plannedLevelOf));
  for (const level of sequence(1, promises?.campaign?.levels ?? 0))
    if (!levels.has(level)) lost.push(slotId(id, level - 1));
  const shelves = groupBy(charts, ({ shelf }) => shelf ?? null);
  const promised =
    promises?.shelves ??
    (provenance ? plans.filter(({ layout }) => layout === "shelf").map((plan) => plan.promise) : []);
  for (const shelf of promised) {
    const held = shelves.get(shelf.id) ?? [];
    if (held.length >= shelf.count || layoutOf(promises ?? {}, shelf.id) !== "shelf") continue;
    const prefix = `${id}-${shelf.id}`;
    const filled = new Set(held.map((chart) => slotIndexOf(prefix, chart.id)));
    for (let index = 0, left = shelf.count - held.length; left > 0; index++) {
      if (filled.has(index)) continue;
      const slot = slotId(prefix, index);
      // A slot with a past may have been empty already, so the lost chart may be a later slot's.
      if (ids.next(slot) === slot) left--;
      lost.push(slot);
    }
  }
  for (const slot of lost) ids.retire({ id: ids.next(slot) });
  if (lost.length > 0) {
    warn(
      "The pack lacks charts that it promises. Restore it if you can, as other charts with new ids take their places.",
    );
  }
}
