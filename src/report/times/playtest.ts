// What play times say of a report's charts.
import { groupBy } from "../../model/groups.js";
import { sumOf } from "../../model/numbers.js";
import { countOf } from "../../model/text.js";
import { type Played, type Row, rounded } from "../rows.js";
import { fitPars, type Par, type Play } from "./model.js";
import type { Attempt, Sheet } from "./read.js";

/** What became of the rows of play times. */
export interface TimesSummary {
  readonly rows: number;
  readonly players: number;
  readonly used: number;
  readonly unmatched: number;
  readonly unreadable: number;
  /** Practice, and a player's other rows for one chart. */
  readonly repeated: number;
}

export interface Playtest {
  readonly summary: TimesSummary;
  readonly warnings: readonly string[];
  playedOf(row: Row): Played;
}

/** Each hint is taken to have saved this share of the time, up to so many. */
const HINT_SHARE = 0.2;
const MOST_HINTS = 10;
/** A par's range is this many standard errors each way, which holds the truth nine times in ten. */
export const RANGE = 1.645;

const UNPLAYED: Played = {
  players: 0,
  finishRate: null,
  meanHints: null,
  parSeconds: null,
  parLow: null,
  parHigh: null,
  surprise: null,
};

/** Charts are known by their clues, so one that is in two packs has the same figures in both. */
export function playtestOf(rows: readonly Row[], sheets: readonly Sheet[]): Playtest {
  const attempts = sheets.flatMap((sheet) => sheet.attempts);
  const unreadable = sheets.flatMap((sheet) => sheet.unreadable);
  const byClues = groupBy(rows, ({ fingerprint }) => fingerprint);
  const cluesOf = matcherOf(rows, byClues);
  const unmatched = attempts.filter((attempt) => cluesOf(attempt) === null);
  const charts = [...groupBy(attempts, (attempt) => (attempt.isPractice ? null : cluesOf(attempt)))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([clues, all]) => ({ clues, goes: [...groupBy(all, ({ player }) => player).values()].map(firstGoOf) }));
  const names = [...new Set(charts.flatMap(({ goes }) => goes.map(({ player }) => player)))];
  const players = new Map(names.map((name, at) => [name, at]));
  const plays = charts.flatMap(({ goes }, chart) =>
    goes.map(
      ({ player, seconds, solved, hints }): Play => ({
        chart,
        player: players.get(player) ?? 0,
        seconds: seconds * (1 + HINT_SHARE * Math.min(hints, MOST_HINTS)),
        solved,
      }),
    ),
  );
  const scores = charts.map(({ clues }) => byClues.get(clues)?.[0].score ?? null);
  const pars = plays.some(({ solved }) => solved) ? fitPars(plays, scores, players.size) : [];
  const played = new Map<string | null, Played>(
    charts.map(({ clues, goes }, at) => [clues, figuresOf(goes, pars[at])]),
  );
  const total = attempts.length + unreadable.length;
  return {
    summary: {
      rows: total,
      players: players.size,
      used: plays.length,
      unmatched: unmatched.length,
      unreadable: unreadable.length,
      repeated: attempts.length - unmatched.length - plays.length,
    },
    warnings: [
      ...tellLeftOut("matched no chart", unmatched.map(describeUnmatched), total),
      ...tellLeftOut("could not be read", unreadable, total),
      ...(total === 0 ? ["The play times have no rows."] : []),
    ],
    playedOf: ({ fingerprint }) => played.get(fingerprint) ?? UNPLAYED,
  };
}

/** Gives the fingerprint of an attempt's chart. An id counts only where there is none, as the clues may have changed. */
function matcherOf(rows: readonly Row[], byClues: ReadonlyMap<string, unknown>): (attempt: Attempt) => string | null {
  const byId = groupBy(rows, ({ id }) => id.trim().normalize("NFKC"));
  return ({ fingerprint, id, pack }) => {
    if (fingerprint) return byClues.has(fingerprint) ? fingerprint : null;
    const named = byId.get(id) ?? [];
    const meant = named.length > 1 && pack ? named.filter((row) => row.pack === pack) : named;
    return meant.length > 0 && meant.every((row) => row.fingerprint === meant[0].fingerprint)
      ? meant[0].fingerprint
      : null;
  };
}

/** A second go is quicker than a first, so the longest is taken. That does not depend on how a sheet is sorted. */
function firstGoOf(attempts: readonly Attempt[]): Attempt {
  const isLonger = (a: Attempt, b: Attempt): boolean => (a.seconds - b.seconds || a.hints - b.hints) > 0;
  const longest = attempts.reduce((best, next) => (isLonger(next, best) ? next : best));
  return attempts.length === 1 ? longest : { ...longest, solved: attempts.some(({ solved }) => solved) };
}

function figuresOf(goes: readonly Attempt[], par?: Par): Played {
  const secondsAt = (errors: number): number | null =>
    par ? rounded(Math.exp(par.mean + errors * par.error), 1) : null;
  return {
    players: goes.length,
    finishRate: rounded(goes.filter(({ solved }) => solved).length / goes.length, 2),
    meanHints: rounded(sumOf(goes.map(({ hints }) => hints)) / goes.length, 2),
    parSeconds: secondsAt(0),
    parLow: secondsAt(-RANGE),
    parHigh: secondsAt(RANGE),
    surprise: par ? rounded((par.mean - par.expected) / Math.LN2, 2) : null,
  };
}

function describeUnmatched({ place, fingerprint, id }: Attempt): string {
  if (!fingerprint) return `${place}: no chart, or more than one, has the id "${id}"`;
  return `${place}: no chart has the fingerprint ${fingerprint}${id && ` that "${id}" had`}`;
}

function tellLeftOut(why: string, rows: readonly string[], total: number): string[] {
  return rows.length > 0
    ? [`${rows.length} of ${countOf(total, "row")} of play times ${why}. The first is ${rows[0]}.`]
    : [];
}
