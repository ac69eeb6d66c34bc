import { GRADER_VERSION } from "../../chart/grade.js";
import { GRADES } from "../../model/chart.js";
import { differingCells } from "../../model/grid.js";
import { countOf } from "../../model/text.js";
import { drawBoard } from "../../render/board.js";
import { sceneToSvg } from "../../render/svg.js";
import type { Column, Value } from "../columns.js";
import { compareValues } from "../query.js";
import { type Line, type Report, scoresOf } from "../report.js";
import type { Row } from "../rows.js";
import { describeOrder, show, summaryTable } from "../tables.js";
import { difficultyCurve, histogram } from "./graphs.js";
import { html, type Markup } from "./markup.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

/** More would make a page that no browser opens. */
const MAX_PICTURES = 5000;
const OFFLINE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/** One file that needs no other. Without `columns` it has no table of charts. */
export function toHtml(report: Report, columns?: readonly Column[]): string {
  const { packs } = report;
  const rows = packs.flatMap(({ lines }) => rowsOf(lines));
  const subject = packs.length === 1 ? (packs[0].summary.title ?? packs[0].summary.id) : countOf(packs.length, "pack");
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${OFFLINE_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Difficulty report: ${subject}</title>
<style>${{ markup: STYLE }}</style>
</head>
<body>
<h1>Difficulty report: ${subject}</h1>
<p>${countOf(rows.length, "chart")}, ${scoresOf(rows).length} graded by Skerry's grader, version ${GRADER_VERSION}. A higher score is harder.</p>
${graphs(report, rows)}
${summary(report)}
${columns ? charts(report.lines, columns) : ""}
<script>${{ markup: SCRIPT }}</script>
</body>
</html>
`.markup;
}

function rowsOf(lines: readonly Line[]): Row[] {
  return lines.map(({ row }) => row);
}

function gradeLabel(grade: string): Markup {
  return html`<span class="grade ${grade}">${grade}</span>`;
}

function graphs({ packs }: Report, rows: readonly Row[]): Markup {
  if (scoresOf(rows).length === 0) return html``;
  const curves = packs
    .filter(({ summary }) => summary.scores !== null)
    .map(({ summary, lines }) => difficultyCurve(summary.title ?? summary.id, rowsOf(lines)));
  return html`<h2>Difficulty</h2>
<div class="legend">${GRADES.map(gradeLabel)}<span><b>○</b> out of order for its shelf</span><span><b>×</b> not graded</span></div>
<div class="graphs">${histogram(rows)}${curves}</div>`;
}

function summary(report: Report): Markup {
  const { columns, rows } = summaryTable(report);
  const headers = columns.map(({ type, label }) => html`<th scope="col" class="${type}">${label}</th>`);
  const body = rows.map((row) => {
    const cells = row.map(
      (value, index) => html`<td class="${columns[index].type}">${show(value, columns[index])}</td>`,
    );
    return html`<tr class="${row[1] === null ? "whole" : "part"}">${cells}</tr>\n`;
  });
  return html`<h2>Packs and shelves</h2>
<div class="panel"><table><thead><tr>${headers}</tr></thead><tbody>${body}</tbody></table></div>
${describeOrder(report).map((sentence) => html`<p>${sentence}</p>`)}`;
}

function charts(lines: readonly Line[], columns: readonly Column[]): Markup {
  const ranks = columns.map((column) => ranksOf(column, lines));
  const headers = columns.map(
    ({ type, label }) => html`<th scope="col" class="${type}"><button>${label}</button></th>`,
  );
  const body = lines.map((line, place) => {
    const cells = columns.map((column, index) => cell(line.row, column, ranks[index]));
    return html`<tr><td>${place < MAX_PICTURES ? picture(line) : ""}</td>${cells}</tr>\n`;
  });
  return html`<h2>Charts</h2>
<p>Opening: cells that easy techniques settle from the clues alone. Narrowest: the fewest cells on offer at the chart's
own grade. Island sizes: area=count.</p>
${lines.length > MAX_PICTURES ? html`<p>Only the first ${MAX_PICTURES} charts have a picture.</p>` : ""}
<div class="tools">
<input id="search" type="search" placeholder="Filter" aria-label="Filter the charts">
<label><input id="solutions" type="checkbox" checked> Show solutions</label>
</div>
<div class="panel tall"><table id="charts"><thead><tr><th scope="col">Picture</th>${headers}</tr></thead><tbody>
${body}</tbody></table></div>
<dialog aria-label="The chart, enlarged"></dialog>`;
}

/** The page sorts by these, so that it agrees with `--sort` without a second copy of the rules. */
function ranksOf(column: Column, lines: readonly Line[]): Map<Value, number> {
  const values = new Set(lines.flatMap(({ row }) => column.value(row) ?? []));
  return new Map([...values].sort((a, b) => compareValues(column, a, b)).map((value, rank) => [value, rank]));
}

function cell(row: Row, column: Column, ranks: ReadonlyMap<Value, number>): Markup {
  const value = column.value(row);
  if (value === null) return html`<td></td>`;
  const content = CONTENTS[column.name]?.(row) ?? show(value, column);
  return html`<td class="${column.type}" data-column="${column.name}" data-rank="${ranks.get(value) ?? 0}">${content}</td>`;
}

/** The columns whose cells hold more than plain text. */
const CONTENTS: Readonly<Partial<Record<string, (row: Row) => Markup>>> = {
  id: ({ id, title, note, outOfOrder }) => {
    const alert = note ?? (outOfOrder ? "Out of order" : "");
    return html`<b>${id}</b><div>${title ?? ""}</div><div class="note">${alert}</div>`;
  },
  grade: ({ grade }) => gradeLabel(grade ?? ""),
  techniqueCounts: ({ techniqueCounts }) => {
    const counts = Object.entries(techniqueCounts ?? {});
    const list = counts.map(([technique, count]) => html`<div>${technique} <b>${count}</b></div>`);
    return html`<details><summary>${counts.length} used</summary>${list}</details>`;
  },
};

function picture({ id, chart, status, endings }: Line): Markup {
  if (!chart || status === "invalid") return html``;
  const framed = endings.length > 1 ? differingCells(endings[0], endings[1]) : [];
  const svg = sceneToSvg(drawBoard({ puzzle: chart, marks: endings[0], framed }), id);
  return html`<button aria-label="Enlarge ${id}">${{ markup: svg }}</button>`;
}
