import { printable } from "../model/text.js";
import { GRADER_VERSION } from "../pipeline/grade.js";
import { COLUMNS, type Column, columnNamed } from "./columns.js";
import { toHtml } from "./html/page.js";
import type { Report } from "./report.js";
import type { Row } from "./rows.js";
import { chartTable, describeOrder, summaryTable, type Table } from "./tables.js";
import { escapeMarkdown, toCsv, toMarkdownTable, toPlainTable } from "./text-formats.js";

export type ReportFormat = "table" | "csv" | "json" | "markdown" | "html";

export interface WriteOptions {
  readonly format: ReportFormat;
  readonly columns?: readonly Column[];
  /** Only the distributions. */
  readonly summary?: boolean;
}

const FIGURES = "size grade score hardestTechnique openingMoves narrowestPoint clueDensity meanIsland islandSizes";

export function writeReport(report: Report, { format, columns, summary = false }: WriteOptions): string {
  const forPeople = columns ?? usualColumns(report, format);
  const charts = (shown: readonly Column[]): Table[] => (summary ? [] : [chartTable(report, shown)]);
  switch (format) {
    case "csv":
      return toCsv(summary ? summaryTable(report) : chartTable(report, columns ?? COLUMNS));
    case "json": {
      const rows = summary ? [] : report.lines.map(({ row }) => (columns ? pick(row, columns) : row));
      const packs = report.packs.map((pack) => pack.summary);
      return `${JSON.stringify({ grader: GRADER_VERSION, charts: rows, packs }, null, 2)}\n`;
    }
    case "table":
      return [
        ...[...charts(forPeople), summaryTable(report)].map(toPlainTable),
        ...describeOrder(report).map((sentence) => `${printable(sentence)}\n`),
      ].join("\n");
    case "markdown":
      return [
        "## Packs and shelves\n",
        toMarkdownTable(summaryTable(report)),
        ...describeOrder(report).map((sentence) => `${escapeMarkdown(sentence)}\n`),
        ...charts(forPeople).map((table) => `## Charts\n\n${toMarkdownTable(table)}`),
      ].join("\n");
    case "html":
      return toHtml(report, summary ? undefined : forPeople);
  }
}

function pick(row: Row, columns: readonly Column[]): Record<string, unknown> {
  return Object.fromEntries(
    columns.map(({ name, value }) => [name, name in row ? row[name as keyof Row] : value(row)]),
  );
}

/** People are spared a column that is empty, or that says the same of every chart. */
function usualColumns({ lines }: Report, format: ReportFormat): Column[] {
  const valuesOf = (name: keyof Row): Set<unknown> => new Set(lines.map(({ row }) => row[name]));
  const ifVaried = (name: keyof Row): string[] => (valuesOf(name).size > 1 ? [name] : []);
  const ifUsed = (name: keyof Row): string[] => ([...valuesOf(name)].some(Boolean) ? [name] : []);
  const figures = FIGURES.split(" ");
  // A terminal has no room for the long columns until the end of the line.
  const names =
    format === "table"
      ? ["id", ...ifVaried("shelf"), ...figures.slice(0, -1), ...ifUsed("note"), "islandSizes", "techniqueCounts"]
      : [
          ...["id", ...ifUsed("title"), ...ifVaried("pack"), ...ifVaried("shelf"), ...ifVaried("family"), ...figures],
          ...["techniqueCounts", ...ifUsed("outOfOrder"), ...ifUsed("note")],
        ];
  return names.map(columnNamed);
}
