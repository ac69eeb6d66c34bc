import { stringify } from "csv-stringify/browser/esm/sync";
import { ANONYMOUS } from "../data/names.js";
import type { Attempt } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Entry } from "./catalog.js";
import { recordOf, standingOf } from "./records.js";

const COLUMNS = [
  ...["id", "pack", "family", "width", "height", "grade", "score"],
  ...["player", "solved", "seconds", "hints", "watched", "attempt", "record", "date", "fingerprint"],
];

function rowsOf(entry: Entry, saves: Saves): object[] {
  const { id, family, width, height, difficulty } = entry.chart;
  const finishes = saves.finishes(entry);
  const record = recordOf(finishes);
  const row = (effort: Attempt, solved: boolean): object => ({
    ...{ id, pack: entry.packId, family, width, height, grade: difficulty?.grade, score: difficulty?.score },
    player: effort.name || ANONYMOUS,
    solved,
    seconds: (effort.ms / 1000).toFixed(1),
    hints: effort.hints,
    watched: effort.watched,
    attempt: standingOf(effort),
    record: effort === record,
    date: new Date(effort.at).toISOString(),
    fingerprint: entry.fingerprint,
  });
  const unfinished = saves.leftAttempts(entry).concat(saves.openAttempt(entry) ?? []);
  return [...finishes.map((finish) => row(finish, true)), ...unfinished.map((attempt) => row(attempt, false))];
}

/** One row for each finish, and one for each attempt that is unfinished. */
export function playTimesCsv(entries: readonly Entry[], saves: Saves): string {
  const rows = entries.flatMap((entry) => rowsOf(entry, saves));
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
