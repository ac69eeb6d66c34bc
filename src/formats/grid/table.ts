import { MAX_SIDE } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { EMPTY_TOKEN } from "../../model/tokens.js";
import { requireBoardSize } from "../limits.js";
import { MAX_FIELDS } from "../lines.js";
import { type Collector, quote } from "../reading.js";
import type { Alphabet } from "./alphabet.js";
import { doubtBoardLines, folded } from "./folding.js";
import { PLAIN_FORM, warnOfOddRow } from "./guesses.js";
import { type Grid, lineAtOdds, statesSize } from "./heading.js";
import { settleMargins } from "./margins.js";
import type { Row, RowCell } from "./row.js";
import { withoutRulers } from "./rulers.js";

/** A grid's rows, once they are known to make a rectangle of sound cells. */
export function settleRows(found: Grid, alphabet: Alphabet, collector: Collector): readonly Row[] {
  doubtBoardLines(found, collector);
  if (found.doubt) throw found.doubt;
  const top = collector.at(found.rows[0].line);
  if (found.rows.some(({ cells }) => cells.length >= MAX_FIELDS)) {
    throw new SkerryError("too-large", `The board is wider than the limit of ${MAX_SIDE} cells.`, top);
  }
  const grid = collector.options.lines === "boards" ? folded(found, collector) : withoutRulers(found, collector);
  // Spares the work below for a grid that no blank margin could bring within the limit.
  if (grid.rows.length > 2 * MAX_SIDE)
    requireBoardSize({ width: grid.rows[0].cells.length, height: grid.rows.length }, top);
  for (const { line, cells } of grid.rows) {
    const bad = cells.find(({ token }) => token === undefined);
    if (!bad) continue;
    const message = `${quote(bad.text)} is not ${alphabet.expected}.`;
    throw new SkerryError("bad-token", message, collector.at(line, bad.column));
  }
  const whole = settleDigits(grid, collector);
  requireRectangle(whole, collector);
  const rows = settleMargins(whole, grid.heading, collector);
  const size = { width: rows[0].cells.length, height: rows.length };
  requireBoardSize(size, top);
  const line = lineAtOdds(grid.heading, size.width, size.height);
  if (line) {
    const message = `This line states a size, but the grid below it is ${size.width}x${size.height}.`;
    throw new SkerryError("wrong-size", message, collector.at(line));
  }
  if (!statesSize(grid.heading)) warnOfOddRow(rows, collector);
  return rows;
}

export function tokensOf({ cells }: Row): string[] {
  return cells.map(({ token }) => token || EMPTY_TOKEN);
}

/** Blames the first row that is not as long as most. */
function requireRectangle(rows: readonly Row[], collector: Collector): void {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [width] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const odd = rows.find(({ cells }) => cells.length !== width);
  if (!odd) return;
  const { column } = odd.cells[Math.min(width, odd.cells.length - 1)];
  const usual = rows.find(({ cells }) => cells.length === width)?.line;
  const message = `This row has ${countOf(odd.cells.length, "cell")}, but the row on line ${usual} has ${width}.`;
  throw new SkerryError("ragged-grid", message, collector.at(odd.line, column));
}

/** Chooses between one character a cell and reading `12` or `o5` as one clue. */
function settleDigits({ rows: split, heading }: Grid, collector: Collector): readonly Row[] {
  const { digits, letters } = collector.options;
  if (digits === "split" || letters === "numbers" || !split.some(({ isRun }) => isRun)) return split;
  const joined = split.map(joinDigits);
  const merges = joined.flatMap(({ line, cells, isRun }) =>
    cells.filter(({ text }) => isRun && text.length > 1).map((cell) => ({ ...cell, line })),
  );
  if (digits === "joined" || merges.length === 0) return joined;
  const fits = (rows: readonly Row[]): boolean =>
    rows.every(({ cells }) => cells.length === rows[0].cells.length) &&
    !lineAtOdds(heading, rows[0].cells.length, rows.length);
  if (statesSize(heading) && fits(split) !== fits(joined)) return fits(split) ? split : joined;
  // Digits such as "0020" can only be a row in which 0 stands for no clue.
  if (merges.some(({ text }) => /^0|\d{4}/.test(text))) return split;
  const number = merges.find(({ text }) => /\d\d/.test(text));
  if (!number && !fits(split) && fits(joined)) return joined;
  const { text, line, column } = number ?? merges[0];
  if (fits(split) && !fits(joined)) {
    const message = `${quote(text)} was read as separate clues, which makes the rows equally long.`;
    collector.warn("split-digits", message, collector.at(line, column));
    return split;
  }
  const message = `It is ambiguous whether ${quote(text)} is one clue or several. ${PLAIN_FORM}`;
  throw new SkerryError("ambiguous-digits", message, collector.at(line, column));
}

function joinDigits(row: Row): Row {
  if (!row.isRun) return row;
  const cells: RowCell[] = [];
  for (const cell of row.cells) {
    const last = cells.at(-1);
    if (!last || !/^\d$/.test(cell.text) || !/^[o\d]/.test(last.token ?? "")) cells.push(cell);
    else cells[cells.length - 1] = { ...last, text: last.text + cell.text, token: last.token + cell.text };
  }
  return { ...row, cells };
}
