import type { Chart } from "../model/chart.js";
import { dateOf, dayOf, localDateOf, weekdayOf } from "../model/date.js";
import type { Calendar, Pack, PackProblem } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";

export interface Day {
  /** Counted from 1970-01-01, so that it does not depend on where a calendar starts. */
  readonly number: number;
  readonly date: string;
  readonly shelf: string;
}

/** None, if the first is no real date. */
export function daysOf({ from, days, week }: Calendar): Day[] {
  const first = dayOf(from);
  if (first === undefined) return [];
  return Array.from({ length: days }, (_, offset) => {
    const number = first + offset;
    return { number, date: dateOf(number), shelf: week[weekdayOf(number)] };
  });
}

/** A pack's chart for `YYYY-MM-DD`, or for the local day of a `Date`, if it has one. */
export function chartForDate(pack: Pack, date: string | Date): Chart | undefined {
  const wanted = typeof date === "string" ? date : localDateOf(date);
  if (wanted === undefined || dayOf(wanted) === undefined) {
    throw new SkerryError("bad-option", `The date must be a real one, written YYYY-MM-DD, not "${date}".`);
  }
  return pack.charts.find((chart) => chart.date === wanted);
}

/** A pack for each date, with nothing in it that changes as the calendar grows. Charts with no date are left out. */
export function packsByDate({ provenance, promises, charts, ...heading }: Pack): Map<string, Pack> {
  const packs = new Map<string, Pack>();
  for (const chart of charts) {
    if (chart.date) packs.set(chart.date, { ...heading, charts: [...(packs.get(chart.date)?.charts ?? []), chart] });
  }
  return packs;
}

/** Each day must have one chart, from its weekday's shelf. */
export function* checkCalendar(calendar: Calendar, charts: readonly Chart[]): Generator<PackProblem> {
  const shelves = new Map(daysOf(calendar).map(({ date, shelf }) => [date, shelf]));
  if (shelves.size === 0) {
    return yield { code: "bad-promise", message: `The calendar starts on ${calendar.from}, which is no date.` };
  }
  const empty = new Set(shelves.keys());
  const faultOf = ({ date, shelf }: Chart): string | undefined => {
    if (date === undefined) return calendar.week.some((id) => id === shelf) ? "has no date" : undefined;
    if (!shelves.has(date)) return `is dated ${date}, which is not in the calendar`;
    if (!empty.delete(date)) return `is dated ${date}, as an earlier one is`;
    return shelf === shelves.get(date) ? undefined : `for ${date} should be from shelf "${shelves.get(date)}"`;
  };
  for (const chart of charts) {
    const fault = faultOf(chart);
    if (fault) yield { code: "wrong-date", message: `The chart ${fault}.`, chartId: chart.id };
  }
  const [first, ...others] = empty;
  if (!first) return;
  const more = others.length > 0 ? `, nor for ${countOf(others.length, "later day")}` : "";
  yield { code: "empty-day", message: `The calendar has no chart for ${first}${more}.` };
}
