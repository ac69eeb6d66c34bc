import { familyOf } from "../../families/registry.js";
import { differingCells } from "../../model/grid.js";
import { countOf } from "../../model/text.js";
import { drawBoard } from "../../render/board.js";
import { sceneToSvg } from "../../render/svg.js";
import type { Column, Value } from "../columns.js";
import { compareValues } from "../query.js";
import type { Line } from "../report.js";
import type { Row } from "../rows.js";
import { show } from "../tables.js";
import { html, type Markup } from "./markup.js";

/** More would make a page that no browser opens. */
const MAX_PICTURES = 5000;
const MAX_MENU = 30;
const FREE_TEXT = ["id", "title", "note", "fingerprint", "date", "teaches", "islandSizes", "techniqueCounts"];

export function gradeLabel(grade: string): Markup {
  return html`<span class="grade ${grade}">${grade}</span>`;
}

/** The table of charts, which the page's script sorts and filters. */
export function chartList(lines: readonly Line[], columns: readonly Column[]): Markup {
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
own grade. Key steps: how often the solve is stuck without that grade, and how much is settled before the first. Island sizes: area=count.</p>
${lines.length > MAX_PICTURES ? html`<p>Only the first ${MAX_PICTURES} charts have a picture.</p>` : ""}
<div class="tools">
<input id="search" type="search" placeholder="Search all columns" aria-label="Search all columns">
<label><input id="solutions" type="checkbox" checked> Show solutions</label>
<output id="count" aria-live="polite">${countOf(lines.length, "chart")}</output>
</div>
<div class="panel tall"><table id="charts"><thead><tr><th scope="col">Picture</th>${headers}</tr>
<tr id="filters"><td></td>${columns.map((column, index) => filter(column, ranks[index]))}</tr></thead><tbody>
${body}</tbody></table></div>
<dialog aria-labelledby="name"><h3 id="name"></h3><p id="facts"></p><div id="large"></div></dialog>`;
}

/** A menu where a column has few values, and otherwise a box to type in. */
function filter(column: Column, ranks: ReadonlyMap<Value, number>): Markup {
  const label = `Filter by ${column.label.toLowerCase()}`;
  if (column.type === "number") {
    return html`<td><input type="text" data-kind="number" size="4" placeholder="1-9" aria-label="${label}" title="Such as 20, >=20, <5 or 10-20"></td>`;
  }
  if (ranks.size > MAX_MENU || FREE_TEXT.includes(column.name)) {
    return html`<td><input type="text" data-kind="text" size="6" placeholder="contains" aria-label="${label}"></td>`;
  }
  const choices = [...ranks].map(
    ([value, rank]) => html`<option value="${rank}">${show(value, column) || "no"}</option>`,
  );
  return html`<td><select data-kind="rank" aria-label="${label}"><option value="">any</option>${choices}</select></td>`;
}

/** The page sorts by these, so that it agrees with the report's own sorting without a second copy of the rules. */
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

function picture({ id, chart, status, endings, row }: Line): Markup {
  if (!chart || status === "invalid") return html``;
  const framed = endings.length > 1 ? differingCells(endings[0], endings[1]) : [];
  const svg = sceneToSvg(drawBoard({ puzzle: chart, marks: endings[0], framed }), id);
  const name = row.title ? `${row.title} (${id})` : id;
  const difficulty = row.grade ? `${row.grade}, score ${row.score}` : row.note;
  const facts = [row.date, `${familyOf(chart.family).name} ${chart.width}x${chart.height}`, difficulty, row.source];
  return html`<button aria-label="Enlarge ${id}" data-name="${name}" data-facts="${facts.filter(Boolean).join(" · ")}">${{ markup: svg }}</button>`;
}
