import { GRADER_VERSION } from "../../chart/grade.js";
import { GRADES } from "../../model/chart.js";
import { countOf } from "../../model/text.js";
import type { Column } from "../columns.js";
import { type Line, type PackReport, type Report, scoresOf, tellApart } from "../report.js";
import type { Row } from "../rows.js";
import { describeOrder, describePlay, show, summaryTable } from "../tables.js";
import { chartList, gradeLabel } from "./chart-list.js";
import { difficultyCurve, histogram, playedCurve } from "./graphs.js";
import { html, type Markup } from "./markup.js";
import { SCRIPT } from "./script.js";
import { STYLE } from "./style.js";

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
${play(report)}
${summary(report)}
${columns ? chartList(report.lines, columns) : ""}
<script>${{ markup: SCRIPT }}</script>
</body>
</html>
`.markup;
}

function rowsOf(lines: readonly Line[]): Row[] {
  return lines.map(({ row }) => row);
}

function graphs(report: Report, rows: readonly Row[]): Markup {
  if (scoresOf(rows).length === 0) return html``;
  const curves = report.packs
    .filter(({ summary }) => summary.scores !== null)
    .map((pack) => difficultyCurve(nameOf(report, pack), rowsOf(pack.lines), pack.campaign));
  const hasPlan = report.packs.some(({ campaign }) => campaign);
  return html`<h2>Difficulty</h2>
<div class="legend">${GRADES.map(gradeLabel)}<span><b>○</b> out of order for its shelf</span><span><b>×</b> not graded</span>${hasPlan ? html`<span>- - the planned curve</span><span>▲ a lesson</span>` : ""}</div>
<div class="graphs">${histogram(rows)}${curves}</div>`;
}

function nameOf(report: Report, { summary }: PackReport): string {
  return tellApart(report, summary, ({ title, id }) => title ?? id);
}

function play(report: Report): Markup {
  if (!report.times) return html``;
  const curves = report.packs
    .filter(({ lines }) => lines.some(({ row }) => row.parSeconds))
    .map((pack) => playedCurve(nameOf(report, pack), rowsOf(pack.lines)));
  const findings = describePlay(report).map(({ sentence, items, code }) => {
    const list = items ? html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>` : "";
    return html`<p>${sentence}</p>${list}${code ? html`<pre class="panel">${code}</pre>` : ""}\n`;
  });
  return html`<h2>Play times</h2>
<div class="legend"><span>- - as planned: the time that each score suggests</span><span>● as played: the par, with its range</span><span><b>○</b> out of place</span></div>
<div class="graphs">${curves}</div>
${findings}`;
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
