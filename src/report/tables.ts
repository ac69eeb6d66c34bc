import { GRADES } from "../model/chart.js";
import { capitalised } from "../model/text.js";
import { type Column, columnNamed, type Value } from "./columns.js";
import { type Distribution, type Report, tellApart } from "./report.js";

export type Heading = Pick<Column, "name" | "label" | "type">;

/** What every format but JSON lays out. */
export interface Table {
  readonly columns: readonly Heading[];
  readonly rows: readonly (readonly Value[])[];
}

export function chartTable({ lines }: Report, columns: readonly Column[]): Table {
  return { columns, rows: lines.map(({ row }) => columns.map((column) => column.value(row))) };
}

const MAX_LISTED = 10;

const SUMMARY_COLUMNS: readonly Heading[] = [
  { name: "pack", label: "Pack", type: "text" },
  { name: "shelf", label: "Shelf", type: "text" },
  ...["charts", ...GRADES, "ungraded", "min", "median", "mean", "max"].map(
    (name): Heading => ({ name, label: capitalised(name), type: "number" }),
  ),
  { name: "outOfOrder", label: "Out of order", type: "number" },
];

/** A row for each pack, with no shelf, and then one for each of its shelves. */
export function summaryTable(
  { packs }: Report,
  withSource = hasRepeats(packs.map(({ summary }) => summary.id)),
): Table {
  const rows = packs.flatMap(({ summary }) => {
    const source = withSource ? [summary.source] : [];
    return [
      [summary.id, null, ...figuresOf(summary), ...source],
      ...summary.shelves.map((shelf) => [summary.id, shelf.id, ...figuresOf(shelf), ...source]),
    ];
  });
  return { columns: withSource ? [...SUMMARY_COLUMNS, columnNamed("source")] : SUMMARY_COLUMNS, rows };
}

export function hasRepeats(names: readonly string[]): boolean {
  return new Set(names).size < names.length;
}

function figuresOf({ count, grades, ungraded, scores, outOfOrder }: Distribution): Value[] {
  const spread = scores ? [scores.min, scores.median, scores.mean, scores.max] : [null, null, null, null];
  return [count, ...GRADES.map((grade) => grades[grade]), ungraded, ...spread, outOfOrder.length];
}

/** A sentence for each shelf that has charts out of order. */
export function describeOrder(report: Report): string[] {
  return report.packs.flatMap(({ summary }) => {
    const pack = tellApart(report, summary, ({ id }) => id);
    return summary.shelves
      .filter(({ outOfOrder }) => outOfOrder.length > 0)
      .map(({ id, outOfOrder }) => `Out of order on shelf ${id} of ${pack}: ${listSome(outOfOrder)}`);
  });
}

function listSome(ids: readonly string[]): string {
  const rest = ids.length > MAX_LISTED ? ` and ${ids.length - MAX_LISTED} more` : "";
  return ids.slice(0, MAX_LISTED).join(", ") + rest;
}

/** A value as people read it. */
export function show(value: Value, { name }: Heading): string {
  if (value === null || value === false) return "";
  if (value === true) return "yes";
  if (name === "clueDensity") return `${Math.round(Number(value) * 100)}%`;
  return ["meanIsland", "mean", "median"].includes(name) ? Number(value).toFixed(1) : `${value}`;
}
