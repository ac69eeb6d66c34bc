import { findFlaws } from "../chart/check.js";
import type { Chart } from "../model/chart.js";
import type { Pack, Provenance } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { createPack } from "./pack.js";
import { ChartSet } from "./repeats.js";
import { describePartialJob, findPartialJobs, jobOf } from "./shards.js";

type Warn = (message: string) => void;

/**
 * Makes one pack of several, with no repeats and no id used twice; `warn` hears of each change. The shards of one job,
 * in any order, give the pack of a single run. Other packs lose their promises, which may not hold of the whole.
 * Where a shard is lacking, the pack says so in `partialJobs`.
 */
export function mergePacks(packs: readonly Pack[], warn: Warn = () => {}): Pack {
  if (packs.length === 0) throw new SkerryError("no-packs", "There are no packs to merge.");
  // One shard of several, taken alone, is still that shard.
  const isLoneShard = packs.length === 1 && (packs[0].provenance?.shard?.of ?? 1) > 1;
  if (isLoneShard) return mergeAny(packs, warn);
  const partialJobs = findPartialJobs(packs);
  for (const job of partialJobs) warn(describePartialJob(job));
  const areShards = packs.every((pack) => pack.provenance?.shard && jobOf(pack) === jobOf(packs[0]));
  const merged = areShards ? mergeShards(packs, warn) : mergeAny(packs, warn);
  return partialJobs.length > 0 ? { ...merged, partialJobs } : merged;
}

function mergeAny(packs: readonly Pack[], warn: Warn): Pack {
  const charts = withoutRepeats(packs, warn);
  if (packs.length === 1 && charts.length === packs[0].charts.length) return { ...packs[0], charts };
  const join = (field: "id" | "title", separator: string): string =>
    [...new Set(packs.map((pack) => pack[field]))].join(separator);
  const author = packs.every((pack) => pack.author === packs[0].author) ? packs[0].author : undefined;
  return createPack({ id: join("id", "+"), title: join("title", ", "), author, charts });
}

function mergeShards(packs: readonly Pack[], warn: Warn): Pack {
  const indexOf = (pack: Pack): number => pack.provenance?.shard?.index ?? 0;
  const shards = packs.toSorted((a, b) => indexOf(a) - indexOf(b));
  const { shard, ...provenance } = shards[0].provenance as Provenance;
  const charts = withoutRepeats(shards, warn);
  const shelves = shards[0].promises?.shelves?.map((shelf, place) => {
    const held = (list: readonly Chart[]): number => list.filter((chart) => chart.shelf === shelf.id).length;
    // A shard that has lost a chart must still fail once it is merged.
    const lost = shards.map((pack) => (pack.promises?.shelves?.[place].count ?? 0) - held(pack.charts));
    return {
      ...shelf,
      count: Math.max(
        0,
        lost.reduce((sum, count) => sum + count, held(charts)),
      ),
    };
  });
  return { ...shards[0], provenance, promises: shelves && { shelves }, charts };
}

function withoutRepeats(packs: readonly Pack[], warn: Warn): Chart[] {
  const seen = new ChartSet<Chart>();
  const kept = packs
    .flatMap((pack) => pack.charts)
    .filter((chart) => {
      const earlier = findFlaws(chart).length === 0 ? seen.add(chart) : undefined;
      if (earlier) warn(`Chart "${chart.id}" repeats "${earlier.id}" and is left out.`);
      return !earlier;
    });
  return withDistinctIds(kept, warn);
}

export function withDistinctIds(charts: readonly Chart[], warn: Warn): Chart[] {
  const taken = new Set(charts.map((chart) => chart.id));
  const lastSuffix = new Map<string, number>();
  return charts.map((chart) => {
    let suffix = (lastSuffix.get(chart.id) ?? 0) + 1;
    while (suffix > 1 && taken.has(`${chart.id}-${suffix}`)) suffix++;
    lastSuffix.set(chart.id, suffix);
    if (suffix === 1) return chart;
    const id = `${chart.id}-${suffix}`;
    taken.add(id);
    warn(`The id "${chart.id}" is taken, so the later chart becomes "${id}".`);
    return { ...chart, id };
  });
}
