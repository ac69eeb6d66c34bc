import { stringify } from "csv-stringify/sync";
import { markdownTable } from "markdown-table";
import stringWidth from "string-width";
import { printable } from "../model/text.js";
import { show, type Table } from "./tables.js";

/** A cell wider than this pushes its own row out, so that one long title does not widen every line. */
const WIDEST_COLUMN = 44;

/** RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in front. */
export function toCsv({ columns, rows }: Table): string {
  return stringify([columns.map(({ name }) => name), ...rows], {
    record_delimiter: "\r\n",
    quoted_match: /[\r\n]/,
    escape_formulas: true,
    // Tabs and line breaks are text in CSV. Other control characters would reach a terminal.
    cast: { boolean: String, string: (text) => text.replace(/[^\t\r\n]+/g, printable) },
  });
}

/** The labels and then each row, as text. */
function cellsOf({ columns, rows }: Table, clean: (text: string) => string): string[][] {
  return [
    columns.map(({ label }) => label),
    ...rows.map((row) => row.map((value, index) => clean(show(value, columns[index])))),
  ];
}

function widthOf(cell: string): number {
  return Math.min(/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell), WIDEST_COLUMN);
}

/** Columns of one width, with numbers to the right. */
export function toPlainTable(table: Table): string {
  const cells = cellsOf(table, printable);
  const widths = cells.map((row) => row.map(widthOf));
  const widest = table.columns.map((_, index) => widths.reduce((most, row) => Math.max(most, row[index]), 3));
  const padded = cells.map((row, line) =>
    row.map((cell, index) => {
      const padding = " ".repeat(widest[index] - widths[line][index]);
      return table.columns[index].type === "number" ? padding + cell : cell + padding;
    }),
  );
  return padded.map((row) => `${row.join("  ").trimEnd()}\n`).join("");
}

export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

export function toMarkdownTable(table: Table): string {
  const align = table.columns.map(({ type }) => (type === "number" ? "r" : ""));
  return `${markdownTable(cellsOf(table, escapeMarkdown), { align, stringLength: widthOf })}\n`;
}
