import { EMPTY_TOKEN } from "../../model/tokens.js";
import type { Collector } from "../reading.js";
import { BLANK, type Row } from "./row.js";

const DIVIDER = /^[-_–—−]{3,}$/;
const NUMBER = /^[1-9]\d{2,}$/;
const SHORT_DATE = /^\d\d(?:[-.]\d\d?){1,2}$|^\d{4}-\d+$/;

/** Warns of a grid that can be read as it stands, but was likely meant otherwise. A stated size leaves no such doubt. */
export function warnOfOddities(rows: readonly Row[], collector: Collector): void {
  const stranger = findStranger(rows) ?? findMarkdownRule(rows);
  if (stranger) {
    const message = "This line was read as a row of the grid. If it is a title or a divider, put // before it.";
    collector.warn("odd-row", message, collector.at(stranger.line));
  }
  if (!rows.some(hasEmptyCell) && rows.some(hasWideGap)) {
    const message = "Spaces only separate cells, so this grid has no empty cell. Write . for one.";
    collector.warn("no-empty-cell", message, collector.at(rows[0].line));
  }
  if (rows.length === 1 && rows[0].cells.some(({ token }) => token === BLANK)) {
    const message = "This row was read as a whole grid. If it has more rows, each needs all of its delimiters.";
    collector.warn("lone-row", message, collector.at(rows[0].line));
  }
}

function textOf({ cells }: Row): string {
  return cells.map(({ text }) => text || EMPTY_TOKEN).join("");
}

/** A line of dashes, or a number or a date at the top, where the other rows have dots or blanks for empty cells. */
function findStranger(rows: readonly Row[]): Row | undefined {
  const [top, ...rest] = rows.map(textOf);
  if (![top, ...rest].some((text) => text.includes(EMPTY_TOKEN))) return undefined;
  const isNumber = NUMBER.test(top) || (SHORT_DATE.test(top) && !rest.some((text) => /[-0]/.test(text)));
  return rows[0].isRun && isNumber ? rows[0] : rows.find((row) => DIVIDER.test(textOf(row)));
}

/** In a table whose empty cells are dashes, a second row of nothing else, unless it makes the grid square. */
function findMarkdownRule(rows: readonly Row[]): Row | undefined {
  const [, second] = rows;
  if (!second?.hasBars || second.isRun || second.cells.length === rows.length) return undefined;
  return /^-+$/.test(textOf(second)) ? second : undefined;
}

function hasEmptyCell({ cells }: Row): boolean {
  return cells.some(({ token }) => token === EMPTY_TOKEN || token === BLANK || token === "0");
}

function hasWideGap({ cells, isDelimited }: Row): boolean {
  return !isDelimited && cells.slice(1).some(({ column }, at) => column > cells[at].column + cells[at].text.length + 1);
}
