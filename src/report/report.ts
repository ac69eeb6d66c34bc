import { GRADES, type Grade } from "../model/chart.js";
import { groupBy } from "../model/groups.js";
import { sumOf } from "../model/numbers.js";
import { findOutOfOrder } from "../model/order.js";
import { type Assessed, type Row, rounded, rowOf } from "./rows.js";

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
}

/** The charts of one input. */
export interface Batch {
  readonly id: string;
  readonly title?: string;
  readonly source?: string;
  /** The shelves that the pack says are not in order of score. */
  readonly unordered?: readonly string[];
  readonly charts: readonly Assessed[];
}

/** A row, with what it takes to draw its chart. */
export interface Line extends Assessed {
  readonly row: Row;
}

export interface Report {
  /** The charts to list, which sorting and filtering change. */
  readonly lines: readonly Line[];
  /** Every pack, whole and in its own order. */
  readonly packs: readonly { readonly summary: PackSummary; readonly lines: readonly Line[] }[];
}

export function buildReport(batches: readonly Batch[]): Report {
  const packs = batches.map(({ id, title, source, unordered, charts }) => {
    const plain = charts.map((chart) => rowOf(chart, id));
    const ordered = [...byShelf(plain)].filter(([shelf]) => !unordered?.includes(shelf));
    const misplaced = new Set(ordered.flatMap(([, onShelf]) => misplacedOn(onShelf)));
    const rows = plain.map((row) => (misplaced.has(row) ? { ...row, outOfOrder: true } : row));
    const shelves = [...byShelf(rows)].map(([shelf, onShelf]) => ({ id: shelf, ...distributionOf(onShelf) }));
    const summary = { id, title: title ?? null, source: source ?? null, ...distributionOf(rows), shelves };
    return { summary, lines: charts.map((chart, index) => ({ ...chart, row: rows[index] })) };
  });
  return { lines: packs.flatMap(({ lines }) => lines), packs };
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
