import { ANONYMOUS } from "../data/names.js";
import type { Attempt } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Entry } from "./catalog.js";
import { firstSolves } from "./records.js";

export interface RankedPlayer {
  /** Equals share a rank. */
  readonly rank: number;
  readonly name: string;
  readonly records: number;
  /** The charts that the player solved unaided at the first try, and the sum of their times. */
  readonly solved: number;
  readonly ms: number;
}

export interface Hall {
  readonly players: readonly RankedPlayer[];
  /** Each chart that has a record, and how many players have a first solve of it. */
  readonly records: readonly { readonly entry: Entry; readonly record: Attempt; readonly solvers: number }[];
}

type Tally = Omit<RankedPlayer, "rank">;

function compare(a: Tally, b: Tally): number {
  return b.records - a.records || b.solved - a.solved || a.ms - b.ms;
}

/** A phone's keyboard capitalises a name that another does not. */
function playerOf({ name }: Attempt): string {
  return (name || ANONYMOUS).toLowerCase();
}

/** Players rank by the records that they hold, then by their first solves, then by the time that those took. */
export function hallOf(entries: readonly Entry[], saves: Saves): Hall {
  const tallies = new Map<string, Tally>();
  const records = entries.flatMap((entry) => {
    const solves = firstSolves(saves.finishes(entry));
    const counted = new Set<string>();
    for (const solve of solves) {
      const player = playerOf(solve);
      if (counted.has(player)) continue;
      counted.add(player);
      const { name = solve.name || ANONYMOUS, records = 0, solved = 0, ms = 0 } = tallies.get(player) ?? {};
      tallies.set(player, {
        name,
        records: records + Number(solve === solves[0]),
        solved: solved + 1,
        ms: ms + solve.ms,
      });
    }
    return solves.length > 0 ? [{ entry, record: solves[0], solvers: counted.size }] : [];
  });
  const sorted = [...tallies.values()].sort((a, b) => compare(a, b) || a.name.localeCompare(b.name));
  let rank = 1;
  const players = sorted.map((tally, index) => {
    if (compare(sorted[rank - 1], tally) !== 0) rank = index + 1;
    return { rank, ...tally };
  });
  return { records, players };
}
