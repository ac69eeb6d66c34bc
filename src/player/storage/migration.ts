// Skerry 1.0 kept attempts by pack and id, with no player, and all new puzzles in one document. They are copied, and
// not moved, since its pages may still be in use.

import { fingerprintOf, SkerryError, validatePack } from "../../index.js";
import { type Fields, isFields, type Store } from "../../page/store.js";
import { type AttemptLog, identityOf, isAmong } from "./attempts.js";
import { type Attempt, FRESH_PACK, type FreshChart, isFreshId, parseAttempts, parsePages } from "./documents.js";

/** Where the copies go. */
interface Target {
  readonly finishes: AttemptLog;
  readonly left: AttemptLog;
  player(): string;
  freshChart(fingerprint: string): FreshChart | undefined;
  holdFreshChart(fresh: FreshChart): void;
}

/**
 * Finds players for the unnamed finishes of one source that have none, a chart at a time, given those that are known.
 * They are taken to be one player's, but for a second first try at a chart. The ids come of the earliest finish, so
 * they are the same in each later file from there.
 */
export function playersFor(
  source: readonly Attempt[],
): (finishes: readonly Attempt[], known: readonly Attempt[]) => Attempt[] {
  const isNobodys = ({ name, player }: Attempt): boolean => name === "" && player === undefined;
  const earliest = source.filter(isNobodys).reduce((least, { at }) => Math.min(least, at), Number.POSITIVE_INFINITY);
  return (finishes, known) => {
    const players = new Map(known.map((finish) => [identityOf(finish), finish.player]));
    let tries = 0;
    return finishes.map((finish) => {
      if (!isNobodys(finish)) return finish;
      tries += Number(!finish.practice);
      return { ...finish, player: players.get(identityOf(finish)) ?? Math.floor(earliest + tries).toString(16) };
    });
  };
}

function parseFreshList({ pack, pages }: Fields): FreshChart[] | undefined {
  try {
    const { charts } = validatePack(pack);
    return charts.map((chart, index) => ({
      ...{ id: chart.id, fingerprint: fingerprintOf(chart), chart, number: charts.length - index },
      pages: isFields(pages) ? parsePages(pages[chart.id]) : undefined,
    }));
  } catch (error) {
    if (error instanceof SkerryError) return undefined;
    throw error;
  }
}

function listsUnder(store: Store, prefix: string, field: string): { place: string; attempts: Attempt[] }[] {
  return store.keysFrom(prefix).map((key) => ({
    place: key.slice(prefix.length),
    attempts: store.read(key, (fields) => parseAttempts(fields[field])) ?? [],
  }));
}

/** Has all that is not yet copied wait for the next save. */
export function migrate(store: Store, saves: Target): void {
  for (const fresh of store.read("fresh", parseFreshList) ?? []) {
    if (!saves.freshChart(fresh.fingerprint)?.chart) saves.holdFreshChart(fresh);
  }
  for (const { place, attempts } of listsUnder(store, "unfinished:", "attempts")) {
    saves.left.add(place.split("/")[2], attempts);
  }

  const results = listsUnder(store, "results:", "finishes");
  const withPlayers = playersFor(results.flatMap(({ attempts }) => attempts));
  for (const { place, attempts } of results) {
    const [packId, id, fingerprint] = place.split("/");
    if (packId === FRESH_PACK.id && isFreshId(id) && !saves.freshChart(fingerprint)) {
      saves.holdFreshChart({ id, fingerprint, number: 0 });
    }
    const known = saves.finishes.read(fingerprint);
    // New player clears the boards, so the finish on one is by whoever is playing.
    const board = store.read(`progress:${place}`, (fields) => fields);
    const isOwn = (finish: Attempt): boolean => finish.at === board?.at && !isAmong(known, finish);
    const signed = attempts.map((finish) => (isOwn(finish) ? { ...finish, player: saves.player() } : finish));
    saves.finishes.add(fingerprint, withPlayers(signed, known));
  }
}
