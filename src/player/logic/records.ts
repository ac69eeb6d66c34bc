import type { Attempt, Effort } from "../storage/documents.js";

export type Standing = "first" | "aided" | "practice";

/** Only an attempt that is still `first` can set a record. */
export function standingOf({ practice, hints, watched }: Effort): Standing {
  if (practice) return "practice";
  return hints > 0 || watched ? "aided" : "first";
}

/** The unaided first solves, fastest first; of equals, the earliest. */
export function firstSolves(finishes: readonly Attempt[]): Attempt[] {
  return finishes.filter((finish) => standingOf(finish) === "first").sort((a, b) => a.ms - b.ms);
}

export function recordOf(finishes: readonly Attempt[]): Attempt | undefined {
  return firstSolves(finishes)[0];
}
