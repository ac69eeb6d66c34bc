import { type Chart, type Difficulty, GRADES, type Grade } from "../model/chart.js";
import { fingerprintOf } from "../model/fingerprint.js";
import { countOf, printable } from "../model/text.js";
import type { Change, ChartChange, Difference, PackChange, Placed } from "../pack/diff.js";
import type { Table } from "./tables.js";
import { escapeMarkdown, toMarkdownTable } from "./text-formats.js";

/** The difficulty to show for a chart, where it has one. */
export type DifficultyOf = (chart: Chart) => Difficulty | undefined;

type Side = Pick<Placed, "pack" | "position"> &
  Pick<Chart, "shelf" | "date"> &
  Partial<Pick<Difficulty, "grade" | "score">> & { readonly fingerprint: string };

type Entry = Omit<ChartChange, "before" | "after"> & { readonly before?: Side; readonly after?: Side };

interface Summary extends Readonly<Record<Change, number>> {
  /** How many charts went to a higher grade, and to a lower. */
  readonly harder: number;
  readonly easier: number;
  /** How many more charts of each grade there are, or fewer. */
  readonly grades: Readonly<Record<Grade, number>>;
}

/** What `diff` tells, as its JSON has it. */
export interface DifferenceReport {
  readonly same: boolean;
  readonly summary: Summary;
  readonly packs: readonly PackChange[];
  readonly charts: readonly Entry[];
}

const CHANGES: readonly Change[] = ["added", "removed", "changed", "moved"];
/** A pull request's comment holds 65,536 characters. */
const MAX_MARKDOWN_ROWS = 200;

export function reportDifference({ charts: changes, packs }: Difference, difficultyOf: DifficultyOf): DifferenceReport {
  const sideOf = ({ chart, pack, position }: Placed): Side => {
    const { grade, score } = difficultyOf(chart) ?? {};
    return { pack, shelf: chart.shelf, date: chart.date, position, fingerprint: fingerprintOf(chart), grade, score };
  };
  const charts = changes.map(({ before, after, ...change }) => ({
    ...change,
    before: before && sideOf(before),
    after: after && sideOf(after),
  }));
  return { same: charts.length + packs.length === 0, summary: summarise(charts), packs, charts };
}

function summarise(charts: readonly Entry[]): Summary {
  const count = (holds: (entry: Entry) => boolean): number => charts.filter(holds).length;
  const rise = ({ before, after }: Entry): number =>
    before?.grade && after?.grade ? GRADES.indexOf(after.grade) - GRADES.indexOf(before.grade) : 0;
  const gain = (grade: Grade): number =>
    count(({ after }) => after?.grade === grade) - count(({ before }) => before?.grade === grade);
  const [added, removed, changed, moved] = CHANGES.map((kind) => count(({ change }) => change === kind));
  const [easy, medium, hard, expert] = GRADES.map(gain);
  const [harder, easier] = [count((entry) => rise(entry) > 0), count((entry) => rise(entry) < 0)];
  return { added, removed, changed, moved, harder, easier, grades: { easy, medium, hard, expert } };
}

export function differenceToText(report: DifferenceReport): string {
  const lines = rowsOf(report).map(
    ([change, name, details]) => `${change.padEnd(8)} ${name}${details && `: ${details}`}`,
  );
  return [...lines, ...(lines.length > 0 ? [""] : []), ...describeSummary(report)]
    .map((line) => `${printable(line)}\n`)
    .join("");
}

export function differenceToMarkdown(report: DifferenceReport): string {
  const rows = rowsOf(report);
  const columns = ["Change", "Chart", "Details"].map((label) => ({ name: label, label, type: "text" as const }));
  const table: Table = { columns, rows: rows.slice(0, MAX_MARKDOWN_ROWS) };
  return [
    ...describeSummary(report).map((sentence) => `${escapeMarkdown(sentence)}\n`),
    ...(rows.length > 0 ? [toMarkdownTable(table)] : []),
    ...(rows.length > MAX_MARKDOWN_ROWS ? [`And ${rows.length - MAX_MARKDOWN_ROWS} more.\n`] : []),
  ].join("\n");
}

function rowsOf({ packs, charts }: DifferenceReport): [change: string, name: string, details: string][] {
  const packOf = ({ before, after }: Entry): string | undefined => (after ?? before)?.pack;
  const isOfSeveral = new Set(charts.map(packOf)).size > 1;
  const nameOf = (entry: Entry): string => (isOfSeveral ? `${packOf(entry)}/${entry.id}` : entry.id);
  return [
    ...packs.map(({ change, id, fields }): [string, string, string] => [change, `pack ${id}`, fields.join(", ")]),
    ...charts.map((entry): [string, string, string] => [entry.change, nameOf(entry), describeEntry(entry)]),
  ];
}

function describeEntry({ before, after, fields, sameCluesAs }: Entry): string {
  if (!before || !after) {
    const side = (before ?? after) as Side;
    const twin = sameCluesAs && `the same clues as ${sameCluesAs}`;
    return [side.date, side.shelf && `shelf ${side.shelf}`, describeDifficulty(side), twin].filter(Boolean).join("; ");
  }
  const [was, is] = [before, after].map(describeDifficulty);
  const places = (["pack", "shelf", "date", "position"] as const).filter((field) => fields.includes(field));
  // What follows from the clues, or is told in full below, need not be named.
  const told = [...places, ...(was === is ? [] : ["difficulty"])];
  if (fields.includes("clues")) told.push("fingerprint", "solution", "path", "pathGrader");
  return [
    fields.filter((field) => !told.includes(field)).join(", "),
    ...places.map((field) => `${field} ${before[field] ?? "none"} → ${after[field] ?? "none"}`),
    was !== is && `${was} → ${is}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function describeDifficulty({ grade, score }: Side): string {
  return grade ? `${grade} ${score}` : "no grade";
}

function describeSummary({ same, summary }: DifferenceReport): string[] {
  if (same) return ["No difference."];
  const counts = CHANGES.filter((change) => summary[change] > 0).map((change) => `${summary[change]} ${change}`);
  const gains = Object.entries(summary.grades).filter(([, gain]) => gain !== 0);
  const shifts = [
    ...gains.map(([grade, gain]) => `${grade} ${gain > 0 ? "+" : ""}${gain}`),
    ...(["harder", "easier"] as const).flatMap((way) =>
      summary[way] ? `${countOf(summary[way], "chart")} now ${way}` : [],
    ),
  ];
  return [
    `Charts: ${counts.join(", ") || "no difference"}.`,
    ...(shifts.length > 0 ? [`Grades: ${shifts.join(", ")}.`] : []),
  ];
}
