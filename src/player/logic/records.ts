import { ANONYMOUS } from "../data/names.js";
import type { Attempt, Effort } from "../storage/documents.js";
import type { ChartPlace, Saves } from "../storage/saves.js";

export type Standing = "first" | "aided" | "practice";

type Signature = Pick<Attempt, "name" | "player" | "at">;

/** Only an attempt that is still `first` can set a record. */
export function standingOf({ practice, hints, watched }: Effort): Standing {
  if (practice) return "practice";
  return hints > 0 || watched ? "aided" : "first";
}

/** The same for all of one player's attempts. A phone's keyboard capitalises a name that another does not. */
export function whose({ name, player, at }: Signature): string {
  return name ? name.toLowerCase() : `#${player ?? at}`;
}

/** Tells unnamed players apart, and in the same way in every browser. */
export function nameOf({ name, player }: Attempt): string {
  return name || (player ? `${ANONYMOUS} ${player.slice(-4)}` : ANONYMOUS);
}

/** Tells whether an attempt's player had ended an earlier one on these clues, solved or not. */
export function repeatsAt({ fingerprint }: ChartPlace, saves: Saves): (attempt: Signature) => boolean {
  const firstAt = new Map<string, number>();
  for (const attempt of [...saves.finishes.read(fingerprint), ...saves.left.read(fingerprint)]) {
    firstAt.set(whose(attempt), Math.min(attempt.at, firstAt.get(whose(attempt)) ?? attempt.at));
  }
  return (attempt) => (firstAt.get(whose(attempt)) ?? attempt.at) < attempt.at;
}

/** The unaided solves at each player's first try, fastest first; of equals, the earliest. */
export function firstSolves(place: ChartPlace, saves: Saves): Attempt[] {
  const solves = saves.finishes.read(place.fingerprint).filter((finish) => standingOf(finish) === "first");
  if (solves.length === 0) return [];
  const isRepeat = repeatsAt(place, saves);
  return solves.filter((solve) => !isRepeat(solve)).sort((a, b) => a.ms - b.ms);
}

export function recordOf(place: ChartPlace, saves: Saves): Attempt | undefined {
  return firstSolves(place, saves)[0];
}
