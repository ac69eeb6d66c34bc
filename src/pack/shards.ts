import { digest } from "../model/fingerprint.js";
import { optionsKey } from "../model/options.js";
import type { Pack, PartialJob } from "../model/pack.js";

/** Equal for the shards of one job. */
export function jobOf({ provenance, promises }: Pack): string {
  const shelves = promises?.shelves?.map(({ id, options }) => [id, optionsKey(options)]);
  return digest(JSON.stringify([{ ...provenance, shard: provenance?.shard?.of }, shelves]));
}

/** The jobs of which these packs together hold some shards, but not all. */
export function findPartialJobs(packs: readonly Pack[]): PartialJob[] {
  const jobs = new Map<string, PartialJob>();
  for (const { job, shards, of } of packs.flatMap(partsIn)) {
    const present = new Set([...(jobs.get(job)?.shards ?? []), ...shards]);
    jobs.set(job, { job, shards: [...present].sort((a, b) => a - b), of });
  }
  return [...jobs.values()].filter(({ shards, of }) => shards.length < of);
}

function partsIn(pack: Pack): readonly PartialJob[] {
  const shard = pack.provenance?.shard;
  return shard ? [{ job: jobOf(pack), shards: [shard.index], of: shard.of }] : (pack.partialJobs ?? []);
}

export function describePartialJob({ shards, of }: PartialJob): string {
  return `Only ${shards.length} of the ${of} shards ${shards.length === 1 ? "is" : "are"} here: ${shards.join(", ")}.`;
}
