// What a designer should do about the play times: which charts to look at, and how to order a campaign.
import { countOf } from "../../model/text.js";
import type { Row } from "../rows.js";

/** A chart is out of place if its par is this many times what its score suggests, or that many times less. */
const LEAST_RATIO = 1.4;
const MOST_LISTED = 10;

/** The time that charts of its score take. */
export function expectedSeconds({ parSeconds, surprise }: Row): number | undefined {
  return parSeconds ? parSeconds / 2 ** (surprise ?? 0) : undefined;
}

/** Whether a par is far from what is expected, and would be anywhere in its range. */
export function isSurprising(row: Row): boolean {
  const expected = expectedSeconds(row);
  if (!expected || 2 ** Math.abs(row.surprise ?? 0) < LEAST_RATIO) return false;
  return (row.parLow ?? 0) > expected || (row.parHigh ?? Infinity) < expected;
}

/** The most surprising first. */
export function findSurprises(rows: readonly Row[]): Row[] {
  const sizeOf = ({ surprise }: Row): number => Math.abs(surprise ?? 0);
  return rows
    .filter(isSurprising)
    .sort((a, b) => sizeOf(b) - sizeOf(a))
    .slice(0, MOST_LISTED);
}

export function describeSurprise(row: Row): string {
  const { id, level, teaches, parSeconds, surprise, players = 0, finishRate } = row;
  const place = level === null ? "" : ` (level ${level}${teaches ? ", a lesson" : ""})`;
  const [par, expected] = [parSeconds, expectedSeconds(row)].map((seconds) => Math.round(seconds ?? 0));
  const sample = `${countOf(players, "player")}, ${Math.round(100 * (finishRate ?? 0))}% finished`;
  return `${id}${place} plays ${(surprise ?? 0) > 0 ? "harder" : "easier"} than its score: ${par} s against ${expected} s (${sample})`;
}

/**
 * A campaign's levels in the order of their pars, as far as those are sure and no level comes before a lesson that it
 * needs. Lessons, levels that nobody played and breathers that play as such keep their places.
 */
export function mendOrder(levels: readonly Row[], isBreather: (row: Row) => boolean): Row[] {
  const staysPut = (row: Row): boolean =>
    !row.parSeconds || row.teaches !== null || (isBreather(row) && !(isSurprising(row) && (row.surprise ?? 0) > 0));
  const lessons = new Map(
    levels.flatMap(({ family, teaches }, at) => teaches?.map((id) => [`${family} ${id}`, at]) ?? []),
  );
  const waiting = levels.flatMap((row, at) => {
    const needed = Object.keys(row.techniqueCounts ?? {}).map((id) => lessons.get(`${row.family} ${id}`) ?? 0);
    return staysPut(row) ? [] : { row, earliest: Math.min(at, Math.max(0, ...needed)) };
  });
  return levels.map((row, at) => {
    if (staysPut(row)) return row;
    const ready = waiting.filter(({ earliest }) => earliest <= at);
    const limit = ready.reduce((least, next) => Math.min(least, next.row.parHigh ?? Infinity), Infinity);
    const first = ready.find((next) => (next.row.parSeconds ?? 0) <= limit) ?? ready[0];
    waiting.splice(waiting.indexOf(first), 1);
    return first.row;
  });
}
