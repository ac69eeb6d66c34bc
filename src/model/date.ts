const DAY_MS = 24 * 60 * 60 * 1000;
/** Day 0, 1970-01-01, was a Thursday. */
const FIRST_WEEKDAY = 3;

/** How many days `YYYY-MM-DD` is after 1970-01-01, if there is such a date. */
export function dayOf(date: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  // Date.parse takes 30 February for a day in March.
  return Number.isInteger(day) && dateOf(day) === date ? day : undefined;
}

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: number): number {
  return (((day + FIRST_WEEKDAY) % 7) + 7) % 7;
}

/** The date that a wall calendar shows at this moment, in the time zone where the program runs. */
export function localDateOf(moment: Date): string | undefined {
  const day = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS;
  return Number.isNaN(day) ? undefined : dateOf(day);
}
