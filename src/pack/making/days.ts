import type { Calendar } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { daysOf } from "../calendar.js";
import { slotDateOf } from "../slot-ids.js";
import type { Ledger } from "./ledger.js";
import { dropWhere, type Losses, type ShelfPlan } from "./plan.js";
import { fillBySampling } from "./sampled.js";
import type { Filling, Slot } from "./slot.js";
import type { Work } from "./work.js";

type DaySlot = Slot & { readonly date: string };

/** Leaves on the week's shelves at most one chart for each of their days. */
export function keepDays(calendar: Calendar, plans: readonly ShelfPlan[], losses: Losses): void {
  const shelves = new Map<string | undefined, string>(daysOf(calendar).map(({ date, shelf }) => [date, shelf]));
  const owners = new Map<string | undefined, string>();
  for (const { held, prefix, promise } of plans) {
    for (const { chart } of held.filter(({ isGiven }) => isGiven)) {
      const date = slotDateOf(prefix, chart.id);
      if (owners.has(date)) throw new SkerryError("invalid-recipe", "Two charts are pinned to one day.");
      owners.set(date, chart.id);
      if (shelves.get(date) === promise.id) continue;
      const [first] = [...shelves].find(([, shelf]) => shelf === promise.id) ?? [];
      const example = first ? `, such as "${prefix}-${first}"` : "";
      const message = `In shelf "${promise.id}", the pinned chart "${chart.id}" needs the id of one of that shelf's days${example}.`;
      throw new SkerryError("invalid-recipe", message);
    }
  }
  for (const plan of plans) {
    dropWhere(plan, losses, ({ chart }) => {
      const date = slotDateOf(plan.prefix, chart.id);
      if (!shelves.has(date)) return `The calendar no longer has ${date}.`;
      if (shelves.get(date) !== plan.promise.id) return `Its day now belongs to shelf "${shelves.get(date)}".`;
      if (owners.has(date)) return `Its day now has "${owners.get(date)}".`;
      owners.set(date, chart.id);
      return undefined;
    });
  }
}

/** A calendar's charts in order of date. Each empty day draws on its own date, up to the first that cannot be filled. */
export function* fillDays(
  calendar: Calendar,
  plans: readonly ShelfPlan[],
  seed: string,
  ledger: Ledger,
): Work<Filling & { readonly stuck?: DaySlot }> {
  const held = new Map(
    plans.flatMap(({ held, prefix }) => held.map(({ chart }) => [slotDateOf(prefix, chart.id), chart])),
  );
  const slots = slotsOf(calendar, plans);
  const free = slots.filter(({ date }) => !held.has(date));
  const filling = yield* fillBySampling(free, { seed }, ledger);
  for (const [place, chart] of filling.charts.entries()) held.set(free[place].date, chart);
  const charts = slots.flatMap(({ date }) => {
    const chart = held.get(date);
    return chart ? { ...chart, date } : [];
  });
  return { ...filling, charts, stuck: free[filling.charts.length] };
}

function slotsOf(calendar: Calendar, plans: readonly ShelfPlan[]): DaySlot[] {
  const options = Object.fromEntries(plans.map(({ promise }) => [promise.id, promise.options]));
  return daysOf(calendar).map(({ number, date, shelf }) => ({
    id: `${plans[0].prefix}-${date}`,
    shelf,
    index: number,
    options: options[shelf],
    date,
  }));
}
