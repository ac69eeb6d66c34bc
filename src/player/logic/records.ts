import type { Effort, Finish } from "../storage/documents.js";

export type Standing = "first" | "aided" | "practice";

/** Only an attempt that is still `first` can set a record. */
export function standingOf({ practice, hints, watched }: Effort): Standing {
  if (practice) return "practice";
  return hints > 0 || watched ? "aided" : "first";
}

/** The fastest unaided first solve; of equals, the earliest. */
export function recordOf(finishes: readonly Finish[]): Finish | undefined {
  return finishes.filter((finish) => standingOf(finish) === "first").sort((a, b) => a.ms - b.ms)[0];
}
