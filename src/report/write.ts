import { GRADER_VERSION } from "../chart/grade.js";
import { printable } from "../model/text.js";
import { allColumns, type Column, columnNamed, PLAY_COLUMNS } from "./columns.js";
import { toHtml } from "./html/page.js";
import type { Report } from "./report.js";
import type { Row } from "./rows.js";
import {
  chartTable,
  describeOrder,
  describePlay,
  type Finding,
  hasRepeats,
  summaryTable,
  type Table,
} from "./tables.js";
import { escapeMarkdown, toCsv, toMarkdownTable, toPlainTable } from "./text-formats.js";

export type ReportFormat = "table" | "csv" | "json" | "markdown" | "html";

export interface WriteOptions {
  readonly format: ReportFormat;
  readonly columns?: readonly Column[];
  /** Only the distributions. */
  readonly summary?: boolean;
  /** For a terminal, where the long columns would wrap and bury the table. */
  readonly narrow?: boolean;
}

const FIGURES = [
  "hardestTechnique",
  "whatIfs",
  "keySteps",
  "firstKeyStep",
  "openingMoves",
  "narrowestPoint",
  "clueDensity",
  "meanIsland",
];
const TALLIES = ["islandSizes", "techniqueCounts"];

export function writeReport(report: Report, options: WriteOptions): string {
  const { format, columns, summary } = options;
  const forPeople = columns ?? usualColumns(report, options);
  const charts = (shown: readonly Column[]): Table[] => (summary ? [] : [chartTable(report, shown)]);
  switch (format) {
    case "csv":
      return toCsv(
        summary ? summaryTable(report, true) : chartTable(report, columns ?? allColumns(report.times !== undefined)),
      );
    case "json": {
      const rows = summary ? [] : report.lines.map(({ row }) => (columns ? pick(row, columns) : row));
      const packs = report.packs.map((pack) => pack.summary);
      return `${JSON.stringify({ grader: GRADER_VERSION, charts: rows, packs, times: report.times }, null, 2)}\n`;
    }
    case "table":
      return [
        ...[...charts(forPeople), summaryTable(report)].map(toPlainTable),
        ...describeOrder(report).map((sentence) => `${printable(sentence)}\n`),
        ...describePlay(report).map(plainFinding),
      ].join("\n");
    case "markdown":
      return [
        "## Packs and shelves\n",
        toMarkdownTable(summaryTable(report)),
        ...describeOrder(report).map((sentence) => `${escapeMarkdown(sentence)}\n`),
        ...describePlay(report).map(markdownFinding),
        ...charts(forPeople).map((table) => `## Charts\n\n${toMarkdownTable(table)}`),
      ].join("\n");
    case "html":
      return toHtml(report, summary ? undefined : forPeople);
  }
}

function plainFinding({ sentence, items = [], code }: Finding): string {
  return [sentence, ...[...items, ...(code ? [code] : [])].map((line) => `  ${line}`)]
    .map((line) => `${printable(line)}\n`)
    .join("");
}

function markdownFinding({ sentence, items, code }: Finding): string {
  const list = items ? `\n${items.map((item) => `- ${escapeMarkdown(item)}\n`).join("")}` : "";
  return `${escapeMarkdown(sentence)}\n${list}${code ? `\n    ${printable(code)}\n` : ""}`;
}

function pick(row: Row, columns: readonly Column[]): Record<string, unknown> {
  return Object.fromEntries(
    columns.map(({ name, value }) => [name, name in row ? row[name as keyof Row] : value(row)]),
  );
}

/** People are spared a column that is empty, or that says the same of every chart. */
function usualColumns({ lines, times }: Report, { format, narrow }: WriteOptions): Column[] {
  const valuesOf = (name: keyof Row): Set<unknown> => new Set(lines.map(({ row }) => row[name]));
  const ifVaried = (...names: (keyof Row)[]): string[] => names.filter((name) => valuesOf(name).size > 1);
  const ifUsed = (...names: (keyof Row)[]): string[] => names.filter((name) => [...valuesOf(name)].some(Boolean));
  const apart = hasRepeats(lines.map(({ id }) => id)) ? [...ifVaried("source"), "fingerprint"] : [];
  const identity = ["id", ...apart, ...ifUsed("date", "level")];
  const played = times ? PLAY_COLUMNS.map(({ name }) => name) : [];
  // With play times, a terminal has no room for how the grader went about each chart.
  const figures = ["size", "grade", "score", ...played, ...(times && narrow ? [] : FIGURES), ...ifUsed("teaches")];
  // Plain text cannot wrap a cell, so the long columns come last. HTML puts titles and notes under the id.
  const names =
    format === "table"
      ? [...identity, ...ifVaried("shelf"), ...figures, ...ifUsed("note"), ...(narrow ? [] : TALLIES)]
      : format === "html"
        ? [...identity, ...ifVaried("pack", "shelf"), ...figures, ...TALLIES]
        : [...identity, ...ifUsed("title"), ...ifVaried("pack", "shelf"), ...figures, ...ifUsed("note"), ...TALLIES];
  return names.map(columnNamed);
}
