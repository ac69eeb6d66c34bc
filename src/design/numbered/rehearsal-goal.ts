import type { Draft } from "../draft.js";
import { type Goal, STEP } from "../goal.js";
import type { Rehearsal } from "./rehearsal.js";

/** Met when the rehearsal runs to the end with no snag. */
export function runsThrough(rehearsal: Rehearsal): Goal {
  // The search asks once more about a draft that it has just accepted, to choose where to go on.
  let last: { draft: Draft; shortfall: number; snags: readonly number[] } | undefined;
  const shortfall = (draft: Draft, limit: number): number => {
    if (draft === last?.draft) return last.shortfall;
    const open = rehearsal.run(draft.sketch);
    const snags = rehearsal.findSnags(Math.floor((limit - open) / STEP) + 1);
    const total = open + STEP * snags.length;
    if (total <= limit) last = { draft, shortfall: total, snags };
    return total;
  };
  const troubleSpots = (draft: Draft): readonly number[] => (shortfall(draft, Infinity) > 0 && last ? last.snags : []);
  return { name: "uniqueness", costly: true, shortfall, troubleSpots };
}
