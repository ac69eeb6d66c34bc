import { stringify } from "csv-stringify/sync";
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
    cast: { boolean: String },
  });
}

/** The labels and then each row, as text of one width a column, with numbers to the right. */
function align({ columns, rows }: Table, clean: (text: string) => string): string[][] {
  const cells = [
    columns.map(({ label }) => label),
    ...rows.map((row) => row.map((value, index) => clean(show(value, columns[index])))),
  ];
  const widths = cells.map((row) => row.map((cell) => (/^[ -~]*$/.test(cell) ? cell.length : stringWidth(cell))));
  const widest = columns.map((_, index) =>
    widths.reduce((most, row) => Math.max(most, Math.min(row[index], WIDEST_COLUMN)), 3),
  );
  return cells.map((row, line) =>
    row.map((cell, index) => {
      const padding = " ".repeat(Math.max(0, widest[index] - widths[line][index]));
      return columns[index].type === "number" ? padding + cell : cell + padding;
    }),
  );
}

export function toPlainTable(table: Table): string {
  return align(table, printable)
    .map((row) => `${row.join("  ").trimEnd()}\n`)
    .join("");
}

export function escapeMarkdown(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

export function toMarkdownTable(table: Table): string {
  const [labels, ...rows] = align(table, escapeMarkdown);
  const rule = labels.map(
    ({ length }, index) => "-".repeat(length - 1) + (table.columns[index].type === "number" ? ":" : "-"),
  );
  return [labels, rule, ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}
