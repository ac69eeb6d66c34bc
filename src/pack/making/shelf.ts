import { checkChartOptions } from "../../chart/generate.js";
import { differingFields } from "../../model/json.js";
import type { ChartOptions } from "../../model/options.js";
import type { Curve } from "../../model/pack.js";
import { attempt, SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { assignPlaces, findUnplaceable, type Places, placesFor, wideningWindows } from "../curve.js";
import { slotId, slotIndexOf } from "../slot-ids.js";
import { fillExhaustively } from "./exhaustive.js";
import type { Ledger } from "./ledger.js";
import { dropWhere, type Held, inScoreOrder, isDroppable, type Losses, type ShelfPlan, scoreOf } from "./plan.js";
import { fillBySampling } from "./sampled.js";
import type { Filling, Slot } from "./slot.js";
import type { Work } from "./work.js";

/** A place on a shelf: the chart that it holds, or the index of the slot that is to fill it. */
type Seat = Held | number;

/** Whether this build has given a stored chart another difficulty. */
export function isRestamped({ chart, stored }: Held): boolean {
  return stored?.difficulty !== undefined && differingFields(stored.difficulty, chart.difficulty).length > 0;
}

/** Leaves on a shelf, in order, the charts for which its count and its curve have room. */
export function keepShelf(plan: ShelfPlan, losses: Losses): void {
  const { id, count, ordered, curve } = plan.promise;
  const isRegraded = plan.held.some(isRestamped);
  const isSameLine = hasSameLine(plan);
  if (isRegraded || !isSameLine || !ordered) for (const { excuses } of plan.held) excuses.delete("place");
  if (ordered) plan.held = inScoreOrder(plan.held);
  // The charts that have no place on the curve go first, and otherwise those that were made last.
  const rank = ({ chart, isGiven }: Held): number => (isGiven ? -1 : (slotIndexOf(plan.prefix, chart.id) ?? 0));
  const findMisfits = (): Set<Held> =>
    new Set(curve && findUnplaceable(wishesOn(curve, plan), plan.held.map(rank)).map((place) => plan.held[place]));
  const misfits = findMisfits();
  const leastNeeded = plan.held
    .filter(isDroppable)
    .sort((a, b) => Number(misfits.has(b)) - Number(misfits.has(a)) || rank(b) - rank(a));
  const surplus = new Set(leastNeeded.slice(0, Math.max(0, plan.held.length - count)));
  const full = `Shelf "${id}" has room for only ${countOf(count, "chart")}.`;
  dropWhere(plan, losses, (held) => (surplus.has(held) ? full : undefined));
  if (!curve) return;
  // Another count or another grader moves a curve under charts that were promised only their old places.
  if (isSameLine && (isRegraded || plan.before?.count !== count)) {
    const [wishes, loose] = [wishesOn(curve, plan), findMisfits()];
    const places = assignPlaces(wishesOn(curve, plan, loose), count);
    for (const [at, { stored, excuses }] of plan.held.entries()) {
      if (stored && (places[at] < wishes[at].first || places[at] > wishes[at].last)) excuses.add("place");
    }
  } else {
    dropWhere(plan, losses, (held) =>
      misfits.has(held) ? `The curve of shelf "${id}" has no place for its score of ${scoreOf(held)}.` : undefined,
    );
  }
}

/** Whether the recipe asks for the curve that the pack promises, or for none, as before. */
function hasSameLine({ recipe: { curve }, before }: ShelfPlan): boolean {
  const promised = before?.curve;
  return curve && promised ? differingFields(promised, { ...promised, ...curve }).length === 0 : curve === promised;
}

/** A chart that is excused, or `loose`, may stand anywhere. */
function wishesOn(curve: Curve, plan: ShelfPlan, loose?: ReadonlySet<Held>): Places[] {
  const { count } = plan.promise;
  // On a curve that has not moved, a replacement takes the place that was left.
  const places = new Map(
    plan.stored.length === count && hasSameLine(plan) ? plan.stored.map(({ id }, at) => [id, at]) : [],
  );
  return plan.held.map((held) => {
    const wish = placesFor(curve, scoreOf(held), count);
    const best = places.get(held.chart.id) ?? wish.best;
    return held.excuses.has("place") || loose?.has(held) ? { first: 0, last: count - 1, best } : { ...wish, best };
  });
}

/**
 * A shelf's charts in their order. With an `unmarkedQuota`, as many of the generated charts as can be found, up to
 * the quota, have an unmarked island, and the rest have none.
 */
export function* fillShelf(plan: ShelfPlan, ledger: Ledger, unmarkedQuota?: number): Work<Filling> {
  const seats = seatsOn(plan);
  const free = seats.flatMap((seat, place) => (typeof seat === "number" ? slotAt(plan, seat, place) : []));
  // Unmarked islands are the scarcer, so they have the first choice of endings.
  const scarce = yield* fillSlots(free.slice(0, unmarkedQuota ?? 0), plan, ledger, { unmarked: "required" });
  const others: Partial<ChartOptions> = unmarkedQuota === undefined ? {} : { unmarked: "forbidden" };
  const rest = yield* fillSlots(free.slice(scarce.charts.length), plan, ledger, others);
  const made = new Map([...scarce.charts, ...rest.charts].map((chart, place) => [free[place].index, chart]));
  const seated = seats.flatMap((seat): Pick<Held, "chart" | "excuses">[] => {
    if (typeof seat !== "number") return [seat];
    const chart = made.get(seat);
    return chart ? [{ chart, excuses: new Set() }] : [];
  });
  return { ...rest, charts: (plan.promise.ordered ? inScoreOrder(seated) : seated).map(({ chart }) => chart) };
}

function seatsOn(plan: ShelfPlan): Seat[] {
  const { held, prefix, promise } = plan;
  const { count, ordered, curve } = promise;
  const indexOf = (id: string): number => slotIndexOf(prefix, id) ?? Infinity;
  const taken = new Set(held.map(({ chart }) => indexOf(chart.id)));
  const left = plan.stored.map(({ id }) => indexOf(id)).filter((index) => index < Infinity && !taken.has(index));
  // The slots that have just lost a chart are filled first.
  const empty = new Set([...new Set(left)].slice(0, Math.max(0, count - held.length)));
  for (let index = 0; held.length + empty.size < count; index++) if (!taken.has(index)) empty.add(index);
  if (curve) {
    const places = new Map(assignPlaces(wishesOn(curve, plan), count).map((place, at) => [place, held[at]]));
    const slots = [...empty].reverse();
    return Array.from({ length: count }, (_, place) => places.get(place) ?? (slots.pop() as number));
  }
  if (ordered) return [...held, ...empty];
  // What was stored keeps its order, and a replacement takes the place that was left. The rest follow by slot.
  const keyOf = (seat: Seat): number | string => (typeof seat === "number" ? seat : keyOfId(seat.chart.id));
  const keyOfId = (id: string): number | string => slotIndexOf(prefix, id) ?? id;
  const places = new Map(plan.stored.map(({ id }, place) => [keyOfId(id), place]));
  const rank = (seat: Seat): number => {
    const key = keyOf(seat);
    return places.get(key) ?? (typeof key === "number" ? plan.stored.length + key : Number.MAX_VALUE);
  };
  return [...held, ...empty].sort((a, b) => rank(a) - rank(b));
}

function slotAt({ prefix, promise: { id, count, options, curve } }: ShelfPlan, index: number, place: number): Slot {
  const [aim, ...wider] = curve ? wideningWindows(curve, place, count) : [];
  return { id: slotId(prefix, index), shelf: id, index, options: { ...options, ...aim }, wider };
}

/** Fills slots in order. One that stays empty goes on to its wider windows of scores before the shelf gives up. */
function* fillSlots(slots: Slot[], plan: ShelfPlan, ledger: Ledger, extra: Partial<ChartOptions>): Work<Filling> {
  const fill = (steered: Slot[]): Work<Filling> =>
    plan.recipe.exhaustive ? fillExhaustively(steered, plan, ledger) : fillBySampling(steered, plan, ledger);
  const steer = (slot: Slot): Slot => ({ ...slot, options: between(ledger, { ...slot.options, ...extra }) });
  let charts: Filling["charts"] = [];
  for (let pending = slots; ; ) {
    const filling = yield* fill(pending.map(steer));
    charts = charts.concat(filling.charts);
    const [stuck, ...later] = pending.slice(filling.charts.length);
    if (!stuck?.wider?.length) return { ...filling, charts };
    pending = [{ ...stuck, options: { ...stuck.options, ...stuck.wider[0] }, wider: stuck.wider.slice(1) }, ...later];
  }
}

/** Steers towards the scores that keep a pack rising, unless the options leave no room there, which the ledger will report. */
function between({ floor, ceiling }: Ledger, options: ChartOptions): ChartOptions {
  const steered = { ...options };
  if (floor !== undefined && floor > (options.minScore ?? 0)) steered.minScore = floor;
  if (ceiling !== undefined && ceiling < (options.maxScore ?? Infinity)) steered.maxScore = ceiling;
  if (steered.minScore === options.minScore && steered.maxScore === options.maxScore) return options;
  return attempt(() => checkChartOptions(steered)) instanceof SkerryError ? options : steered;
}
