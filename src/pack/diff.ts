import type { Chart } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { groupBy } from "../model/groups.js";
import { differingFields } from "../model/json.js";
import { findOutOfOrder } from "../model/order.js";
import { inReadingOrder } from "../model/orientation.js";
import type { CHANGES, Pack } from "../model/pack.js";

export type Change = (typeof CHANGES)[number];

/** A chart where it stands in one version. */
export interface Placed {
  readonly chart: Chart;
  readonly pack: string;
  /** In its pack, counted from 1. */
  readonly position: number;
}

export interface ChartChange {
  readonly id: string;
  readonly change: Change;
  /** What differs: the chart's own fields, and `pack` or `position`. */
  readonly fields: readonly string[];
  readonly before?: Placed;
  readonly after?: Placed;
  /** For an added or a removed chart, the id of one that was removed or added with the same clues. */
  readonly sameCluesAs?: string;
}

export interface PackChange {
  readonly id: string;
  readonly change: Exclude<Change, "moved">;
  readonly fields: readonly string[];
}

export interface Difference {
  /** In the new version's order, and then those that it lacks. */
  readonly charts: readonly ChartChange[];
  readonly packs: readonly PackChange[];
}

/** A chart that differs in nothing else has only moved. */
const PLACE_FIELDS = ["pack", "shelf", "date", "level", "plannedLevel", "position"];

/** How two versions of some packs differ. Charts are known by id, and so are packs, unless each version has just one. */
export function diffPacks(before: readonly Pack[], after: readonly Pack[]): Difference {
  const isSingle = before.length === 1 && after.length === 1;
  const packOf = ({ pack }: Placed): string => (isSingle ? "" : pack);
  const [olds, news] = [before, after].map(placedIn);
  const inPlace = (placed: Placed): string => JSON.stringify([packOf(placed), placed.chart.id]);
  const asItIs = ({ chart }: Placed): string => JSON.stringify([chart.id, fingerprintOf(chart)]);
  // The surest likeness comes first, which sorts out repeated ids. The last finds a chart in another pack.
  const matches = match(olds, news, [(placed) => inPlace(placed) + asItIs(placed), inPlace, asItIs]);
  const reordered = findReordered(matches, packOf);
  const kept = new Set(matches.values());
  const [added, removed] = [news.filter((placed) => !matches.has(placed)), olds.filter((placed) => !kept.has(placed))];
  const twins = new Map<Placed, Placed>();
  for (const [one, other] of match(removed, added, [({ chart }) => fingerprintOf(chart)])) {
    twins.set(one, other).set(other, one);
  }
  const lone = (change: "added" | "removed", placed: Placed): ChartChange => ({
    id: placed.chart.id,
    change,
    fields: [],
    [change === "added" ? "after" : "before"]: placed,
    sameCluesAs: twins.get(placed)?.chart.id,
  });
  const charts = news.flatMap((now): ChartChange[] => {
    const old = matches.get(now);
    if (!old) return [lone("added", now)];
    const fields: string[] = differingFields(comparable(old.chart), comparable(now.chart));
    if (packOf(old) !== packOf(now)) fields.push("pack");
    if (reordered.has(now)) fields.push("position");
    const change = fields.every((field) => PLACE_FIELDS.includes(field)) ? "moved" : "changed";
    return fields.length > 0 ? [{ id: now.chart.id, change, fields, before: old, after: now }] : [];
  });
  return {
    charts: [...charts, ...removed.map((placed) => lone("removed", placed))],
    packs: diffHeadings(before, after, ({ id }) => (isSingle ? "" : id)),
  };
}

/**
 * Whether a difference has any of these changes. A pack's heading and promises follow its charts, so they count for
 * nothing; but players' records are kept under its id.
 */
export function hasChange({ charts, packs }: Difference, kinds: readonly Change[]): boolean {
  const ofPacks = packs.filter(({ change, fields }) => change !== "changed" || fields.includes("id"));
  return [...charts, ...ofPacks].some(({ change }) => kinds.includes(change));
}

function placedIn(packs: readonly Pack[]): Placed[] {
  return packs.flatMap(({ id, charts }) => charts.map((chart, index) => ({ chart, pack: id, position: index + 1 })));
}

/** Gives new items their old ones, by each likeness in turn among those that are left. */
function match<T>(olds: readonly T[], news: readonly T[], likenesses: readonly ((item: T) => string)[]): Map<T, T> {
  const matches = new Map<T, T>();
  for (const keyOf of likenesses) {
    const taken = new Set(matches.values());
    const waiting = groupBy(olds.filter((old) => !taken.has(old)).reverse(), keyOf);
    for (const item of news) {
      const old = matches.has(item) ? undefined : waiting.get(keyOf(item))?.pop();
      if (old) matches.set(item, old);
    }
  }
  return matches;
}

/** The fewest charts that must have moved, so that one insertion does not shift all that follow it. */
function findReordered(matches: ReadonlyMap<Placed, Placed>, packOf: (placed: Placed) => string): Set<Placed> {
  const placeOf = (placed: Placed): string => JSON.stringify([packOf(placed), placed.chart.shelf, placed.chart.date]);
  const stayed = [...matches].filter(([now, old]) => placeOf(now) === placeOf(old));
  stayed.sort(([a], [b]) => a.position - b.position);
  const packs = [...groupBy(stayed, ([now]) => packOf(now)).values()];
  return new Set(
    packs.flatMap((pairs) => findOutOfOrder(pairs.map(([, old]) => old.position)).map((at) => pairs[at][0])),
  );
}

/** The order in which clues are listed means nothing. */
function comparable(chart: Chart): Chart {
  return { ...chart, clues: chart.clues.toSorted(inReadingOrder) };
}

function diffHeadings(before: readonly Pack[], after: readonly Pack[], keyOf: (pack: Pack) => string): PackChange[] {
  const matches = match(before, after, [keyOf]);
  const kept = new Set(matches.values());
  const changes = after.flatMap((pack): PackChange[] => {
    const old = matches.get(pack);
    if (!old) return [{ id: pack.id, change: "added", fields: [] }];
    const fields = differingFields({ ...old, charts: [] }, { ...pack, charts: [] });
    return fields.length > 0 ? [{ id: pack.id, change: "changed", fields }] : [];
  });
  const removed = before.filter((pack) => !kept.has(pack));
  return [...changes, ...removed.map(({ id }): PackChange => ({ id, change: "removed", fields: [] }))];
}
