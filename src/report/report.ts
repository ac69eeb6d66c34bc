import { GRADES, type Grade } from "../model/chart.js";
import { groupBy } from "../model/groups.js";
import { sumOf } from "../model/numbers.js";
import { findOutOfOrder } from "../model/order.js";
import type { CampaignPromise } from "../model/pack.js";
import { type Assessed, type Row, rounded, rowOf } from "./rows.js";
import { findSurprises, mendOrder } from "./times/findings.js";
import { playtestOf, type TimesSummary } from "./times/playtest.js";
import type { Sheet } from "./times/read.js";

export interface Distribution {
  readonly count: number;
  readonly grades: Readonly<Record<Grade, number>>;
  readonly ungraded: number;
  readonly scores: {
    readonly min: number;
    readonly median: number;
    readonly mean: number;
    readonly max: number;
  } | null;
  /** The ids of the charts that are out of order for their shelves. */
  readonly outOfOrder: readonly string[];
}

export interface PackSummary extends Distribution {
  readonly id: string;
  readonly title: string | null;
  /** The input, or null for loose charts from several. */
  readonly source: string | null;
  readonly shelves: readonly (Distribution & { readonly id: string })[];
  /** With play times: the ids of the charts that players find most out of place. */
  readonly surprises?: readonly string[];
  /** With play times: the `order` that would mend a campaign. */
  readonly order?: readonly string[];
}

/** The charts of one input. */
export interface Batch {
  readonly id: string;
  readonly title?: string;
  readonly source?: string;
  /** The shelves that the pack says are not in order of score. */
  readonly unordered?: readonly string[];
  readonly campaign?: CampaignPromise;
  readonly charts: readonly Assessed[];
}

/** A row, with what it takes to draw its chart. */
export interface Line extends Assessed {
  readonly row: Row;
}

export interface PackReport {
  readonly summary: PackSummary;
  readonly campaign?: CampaignPromise;
  readonly lines: readonly Line[];
}

export interface Report {
  /** The charts to list, which sorting and filtering change. */
  readonly lines: readonly Line[];
  /** Every pack, whole and in its own order. */
  readonly packs: readonly PackReport[];
  readonly times?: TimesSummary;
  readonly warnings: readonly string[];
}

export function buildReport(batches: readonly Batch[], sheets: readonly Sheet[] = []): Report {
  const graded = batches.map(({ id, charts }) => charts.map((chart) => rowOf(chart, id)));
  const playtest = sheets.length > 0 ? playtestOf(graded.flat(), sheets) : undefined;
  const packs = batches.map(({ id, title, source, unordered, campaign, charts }, place): PackReport => {
    const plain = playtest ? graded[place].map((row) => ({ ...row, ...playtest.playedOf(row) })) : graded[place];
    const ordered = [...byShelf(plain)].filter(([shelf]) => !unordered?.includes(shelf));
    const misplaced = new Set(ordered.flatMap(([, onShelf]) => misplacedOn(onShelf)));
    const rows = plain.map((row) => (misplaced.has(row) ? { ...row, outOfOrder: true } : row));
    const shelves = [...byShelf(rows)].map(([shelf, onShelf]) => ({ id: shelf, ...distributionOf(onShelf) }));
    const summary = { id, title: title ?? null, source: source ?? null, ...distributionOf(rows), shelves };
    const lines = charts.map((chart, index) => ({ ...chart, row: rows[index] }));
    return { summary: { ...summary, ...(playtest && findingsOf(lines, campaign)) }, campaign, lines };
  });
  const lines = packs.flatMap((pack) => pack.lines);
  return { lines, packs, times: playtest?.summary, warnings: playtest?.warnings ?? [] };
}

function findingsOf(lines: readonly Line[], campaign?: CampaignPromise): Pick<PackSummary, "surprises" | "order"> {
  const surprises = findSurprises(lines.map(({ row }) => row)).map(({ id }) => id);
  const levels = lines.map(({ row }) => row).filter(({ level }) => level !== null);
  if (levels.length === 0) return { surprises };
  const breathers = new Set(lines.filter(({ chart }) => chart?.breather).map(({ row }) => row));
  const mended = mendOrder(levels, (row) => breathers.has(row));
  // The levels that an order leaves out follow it as they were planned, so it need not list them all.
  const length = Math.max(campaign?.order?.length ?? 0, 1 + mended.findLastIndex((row, at) => row !== levels[at]));
  return { surprises, order: mended.slice(0, length).map(({ id }) => id) };
}

/** A pack's `name`, with its source where that name would stand for another pack too. */
export function tellApart({ packs }: Report, pack: PackSummary, name: (pack: PackSummary) => string): string {
  const isShared = packs.some(({ summary }) => summary !== pack && name(summary) === name(pack));
  return isShared && pack.source !== null ? `${name(pack)} (${pack.source})` : name(pack);
}

function byShelf(rows: readonly Row[]): Map<string, Row[]> {
  return groupBy(rows, ({ shelf }) => shelf);
}

export function scoresOf(rows: readonly Row[]): number[] {
  return rows.flatMap(({ score }) => score ?? []);
}

function misplacedOn(shelf: readonly Row[]): Row[] {
  const graded = shelf.filter(({ score }) => score !== null);
  return findOutOfOrder(scoresOf(graded)).map((place) => graded[place]);
}

function distributionOf(rows: readonly Row[]): Distribution {
  const scores = scoresOf(rows).sort((a, b) => a - b);
  const counts = GRADES.map((grade) => [grade, rows.filter((row) => row.grade === grade).length]);
  return {
    count: rows.length,
    grades: Object.fromEntries(counts),
    ungraded: rows.length - scores.length,
    scores: scores.length > 0 ? spreadOf(scores) : null,
    outOfOrder: rows.filter((row) => row.outOfOrder).map((row) => row.id),
  };
}

function spreadOf(sorted: readonly number[]): Distribution["scores"] {
  const { length } = sorted;
  return {
    min: sorted[0],
    median: rounded((sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2, 2),
    mean: rounded(sumOf(sorted) / length, 1),
    max: sorted[length - 1],
  };
}
