import { type Goal, STEP } from "../goal.js";
import type { Proposal } from "../proposal.js";
import type { Rehearsal } from "./rehearsal.js";

/** Met when the rehearsal runs to the end with no snag. */
export function runsThrough(rehearsal: Rehearsal): Goal {
  // The search asks once more about a proposal that it has just accepted, to choose where to go on.
  let last: { proposal: Proposal; shortfall: number; snags: readonly number[] } | undefined;
  const shortfall = (proposal: Proposal, limit: number): number => {
    if (proposal === last?.proposal) return last.shortfall;
    const open = rehearsal.run(proposal.sketch);
    const snags = rehearsal.findSnags(Math.floor((limit - open) / STEP) + 1);
    const total = open + STEP * snags.length;
    if (total <= limit) last = { proposal, shortfall: total, snags };
    return total;
  };
  const troubleSpots = (proposal: Proposal): readonly number[] =>
    shortfall(proposal, Infinity) > 0 && last ? last.snags : [];
  return { name: "uniqueness", costly: true, shortfall, troubleSpots };
}
