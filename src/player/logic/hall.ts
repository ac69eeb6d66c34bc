import type { Attempt } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import type { Listed } from "./catalog.js";
import { firstSolves, nameOf, whose } from "./records.js";

export interface RankedPlayer {
  /** Equals share a rank. */
  readonly rank: number;
  readonly name: string;
  /** The id of a player who has chosen no name. */
  readonly unnamed?: string;
  readonly records: number;
  /** The charts that the player solved unaided at the first try, and the sum of their times. */
  readonly solved: number;
  readonly ms: number;
}

export interface Hall {
  readonly players: readonly RankedPlayer[];
  /** Each chart that has a record, and how many players have a first solve of it. */
  readonly records: readonly { readonly entry: Listed; readonly record: Attempt; readonly solvers: number }[];
}

type Tally = Omit<RankedPlayer, "rank">;

function compare(a: Tally, b: Tally): number {
  return b.records - a.records || b.solved - a.solved || a.ms - b.ms;
}

/** Players rank by the records that they hold, then by their first solves, then by the time that those took. */
export function hallOf(entries: readonly Listed[], saves: Saves): Hall {
  const tallies = new Map<string, Tally>();
  const records = entries.flatMap((entry) => {
    const solves = firstSolves(entry, saves);
    for (const solve of solves) {
      const { name = nameOf(solve), records = 0, solved = 0, ms = 0 } = tallies.get(whose(solve)) ?? {};
      tallies.set(whose(solve), {
        name,
        unnamed: solve.name === "" ? solve.player : undefined,
        records: records + Number(solve === solves[0]),
        solved: solved + 1,
        ms: ms + solve.ms,
      });
    }
    return solves.length > 0 ? [{ entry, record: solves[0], solvers: solves.length }] : [];
  });
  const sorted = [...tallies.values()].sort((a, b) => compare(a, b) || a.name.localeCompare(b.name));
  let rank = 1;
  const players = sorted.map((tally, index) => {
    if (compare(sorted[rank - 1], tally) !== 0) rank = index + 1;
    return { rank, ...tally };
  });
  return { records, players };
}
