import { stringify } from "csv-stringify/browser/esm/sync";
import { identityOf } from "../storage/attempts.js";
import type { Attempt } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Catalog, Listed } from "./catalog.js";
import { nameOf, recordOf, repeatsAt, standingOf } from "./records.js";

const COLUMNS = [
  ...["id", "pack", "family", "width", "height", "grade", "score"],
  ...["player", "solved", "seconds", "hints", "watched", "attempt", "record", "date", "fingerprint"],
];

function rowsOf(listed: Listed, saves: Saves, attempts: readonly Attempt[], solved: boolean): object[] {
  if (attempts.length === 0) return [];
  const { id = listed.chartId, family, width, height, difficulty } = listed.chart ?? {};
  const record = solved ? recordOf(listed, saves) : undefined;
  const isRepeat = repeatsAt(listed, saves);
  return attempts.map((attempt) => ({
    ...{ id, pack: listed.packId, family, width, height, grade: difficulty?.grade, score: difficulty?.score },
    player: nameOf(attempt),
    solved,
    seconds: (attempt.ms / 1000).toFixed(1),
    hints: attempt.hints,
    watched: attempt.watched,
    attempt: isRepeat(attempt) ? "practice" : standingOf(attempt),
    record: record !== undefined && identityOf(attempt) === identityOf(record),
    date: new Date(attempt.at).toISOString(),
    fingerprint: listed.fingerprint,
  }));
}

/** One row for each finish, and one for each attempt that is unfinished. */
export function playTimesCsv(catalog: Catalog, saves: Saves): string {
  const ended = (listed: Listed): object[] => [
    ...rowsOf(listed, saves, saves.finishes.read(listed.fingerprint), true),
    ...rowsOf(listed, saves, saves.left.read(listed.fingerprint), false),
  ];
  const open = catalog.entries().flatMap((entry) => {
    const attempt = saves.openAttempt(entry);
    return attempt ? rowsOf(entry, saves, [attempt], false) : [];
  });
  const rows = [...catalog.listed().flatMap(ended), ...open];
  return stringify(rows, {
    columns: COLUMNS,
    header: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    cast: { boolean: String },
  });
}
