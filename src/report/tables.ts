import { GRADES } from "../model/chart.js";
import { capitalised, countOf } from "../model/text.js";
import { type Column, columnNamed, type Value } from "./columns.js";
import { type Distribution, type Report, tellApart } from "./report.js";
import { describeSurprise } from "./times/findings.js";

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

/** What play times say of a pack: a sentence, and perhaps a list or a line of a recipe under it. */
export interface Finding {
  readonly sentence: string;
  readonly items?: readonly string[];
  readonly code?: string;
}

export function describePlay(report: Report): Finding[] {
  if (!report.times) return [];
  const { rows, used, players, unmatched, unreadable, repeated } = report.times;
  const others = `${unmatched} matched no chart, ${unreadable} could not be read, and ${repeated} repeated a player's go`;
  const findings = report.packs.flatMap(({ summary, lines, campaign }): Finding[] => {
    const { surprises = [], order } = summary;
    if (!lines.some(({ row }) => row.parSeconds)) return [];
    const pack = tellApart(report, summary, ({ id }) => id);
    const items = surprises
      .flatMap((id) => lines.find((line) => line.id === id) ?? [])
      .map(({ row }) => describeSurprise(row));
    const places: Finding =
      items.length > 0
        ? { sentence: `Players find these most out of place in ${pack}:`, items }
        : { sentence: `No chart of ${pack} is clearly out of place.` };
    if (!order) return [places];
    const levels = lines.filter(({ row }) => row.level !== null);
    if (order.every((id, at) => id === levels[at].id))
      return [places, { sentence: `The levels of ${pack} need no other order.` }];
    const advice = campaign ? ` Put it in the recipe's "campaign":` : "";
    const code = `"order": [${order.map((id) => JSON.stringify(id)).join(", ")}]`;
    return [places, { sentence: `This order would mend ${pack}.${advice}`, code }];
  });
  const sentence = `Play times: ${used} of ${countOf(rows, "row")} used, by ${countOf(players, "player")}; ${others}.`;
  return [{ sentence }, ...findings];
}

function listSome(ids: readonly string[]): string {
  const rest = ids.length > MAX_LISTED ? ` and ${ids.length - MAX_LISTED} more` : "";
  return ids.slice(0, MAX_LISTED).join(", ") + rest;
}

/** A value as people read it. */
export function show(value: Value, { name }: Heading): string {
  if (value === null || value === false) return "";
  if (value === true) return "yes";
  if (["parSeconds", "parLow", "parHigh"].includes(name)) return Number(value).toFixed(0);
  if (name === "surprise") return Number(value).toFixed(2);
  if (["clueDensity", "firstKeyStep", "finishRate"].includes(name)) return `${Math.round(Number(value) * 100)}%`;
  return ["meanIsland", "meanHints", "mean", "median"].includes(name) ? Number(value).toFixed(1) : `${value}`;
}
