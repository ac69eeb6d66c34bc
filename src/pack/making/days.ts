import type { Calendar } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { daysOf } from "../calendar.js";
import type { Ledger } from "./ledger.js";
import { fillBySampling } from "./sampled.js";
import type { ShelfPlan } from "./shelf.js";
import { type Filling, type FullChart, namesSlot, type Slot } from "./slot.js";
import type { Work } from "./work.js";

export interface CalendarPlan {
  readonly calendar: Calendar;
  /** What the charts' ids begin with. */
  readonly prefix: string;
  readonly seed: string;
  /** The shelves of the week. */
  readonly shelves: readonly ShelfPlan[];
}

type DaySlot = Slot & { readonly date: string };

/**
 * A calendar's charts, up to the first day that cannot be filled. Days are filled in their order and each draws on its
 * own date, so nothing that is done to a later day changes an earlier one.
 */
export function* fillDays(plan: CalendarPlan, ledger: Ledger): Work<Filling> {
  const slots = slotsOf(plan);
  const held = new Map(plan.shelves.flatMap(({ given }) => given).map((chart) => [slotFor(chart, slots), chart]));
  if (held.size < plan.shelves.flatMap(({ given }) => given).length) {
    throw new SkerryError("invalid-recipe", "Two charts are pinned to one day.");
  }
  const free = slots.filter((slot) => !held.has(slot));
  const filling = yield* fillBySampling(free, plan, ledger);
  for (const [place, chart] of filling.charts.entries()) held.set(free[place], chart);
  const charts: FullChart[] = [];
  for (const slot of slots) {
    const chart = held.get(slot);
    if (!chart) break;
    charts.push({ ...chart, date: slot.date });
  }
  return { ...filling, charts };
}

function slotsOf({ calendar, prefix, shelves }: CalendarPlan): DaySlot[] {
  const options = Object.fromEntries(shelves.map(({ promise }) => [promise.id, promise.options]));
  return daysOf(calendar).map(({ number, date, shelf }) => ({
    id: `${prefix}-${date}`,
    shelf,
    index: number,
    options: options[shelf],
    date,
  }));
}

function slotFor({ id, shelf }: FullChart, slots: readonly DaySlot[]): DaySlot {
  const ofShelf = slots.filter((slot) => slot.shelf === shelf);
  const slot = ofShelf.find((next) => namesSlot(id, next));
  if (slot) return slot;
  const example = ofShelf.length > 0 ? `, such as "${ofShelf[0].id}"` : "";
  const message = `In shelf "${shelf}", the pinned chart "${id}" needs the id of one of that shelf's days${example}.`;
  throw new SkerryError("invalid-recipe", message);
}
