// What a designer should do about the play times: which charts to look at, and how to order a campaign.
import { countOf } from "../../model/text.js";
import type { Row } from "../rows.js";
import { RANGE } from "./playtest.js";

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

function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** The ratio of the top of a par's range to the par. */
function doubtOf({ parSeconds, parHigh }: Row): number {
  return parSeconds && parHigh ? parHigh / parSeconds : 1;
}

/** Gives the likeliest time of each row: its par, drawn towards its score's as far as the surprises are only noise. */
function likeliestIn(rows: readonly Row[]): (row: Row) => number {
  const noiseOf = (row: Row): number => (Math.log2(doubtOf(row)) / RANGE) ** 2;
  // Half of a normal distribution lies within 0.675 of its standard deviation.
  const spread = (medianOf(rows.map(({ surprise }) => Math.abs(surprise ?? 0))) / 0.675) ** 2;
  const real = Math.max(1e-9, spread - medianOf(rows.map(noiseOf)));
  return (row) => {
    const trust = isSurprising(row) ? 1 : real / (real + noiseOf(row));
    return (expectedSeconds(row) ?? 0) * 2 ** (trust * (row.surprise ?? 0));
  };
}

/**
 * A campaign's levels in the order of their times, as far as those are sure and no level comes before a lesson that it
 * needs. Lessons, levels that nobody played and breathers that play as such keep their places.
 */
export function mendOrder(levels: readonly Row[], isBreather: (row: Row) => boolean): Row[] {
  const staysPut = (row: Row): boolean =>
    !row.parSeconds || row.teaches !== null || (isBreather(row) && !(isSurprising(row) && (row.surprise ?? 0) > 0));
  const secondsOf = likeliestIn(levels.filter(({ parSeconds }) => parSeconds));
  const lessons = new Map(
    levels.flatMap(({ family, teaches }, at) => teaches?.map((id) => [`${family} ${id}`, at]) ?? []),
  );
  const waiting = levels.flatMap((row, at) => {
    const needed = Object.keys(row.techniqueCounts ?? {}).map((id) => lessons.get(`${row.family} ${id}`) ?? 0);
    return staysPut(row) ? [] : { row, seconds: secondsOf(row), earliest: Math.min(at, Math.max(0, ...needed)) };
  });
  return levels.map((row, at) => {
    if (staysPut(row)) return row;
    const ready = waiting.filter(({ earliest }) => earliest <= at);
    const limit = ready.reduce((least, next) => Math.min(least, next.seconds * doubtOf(next.row)), Infinity);
    const first = ready.find(({ seconds }) => seconds <= limit) ?? ready[0];
    waiting.splice(waiting.indexOf(first), 1);
    return first.row;
  });
}
