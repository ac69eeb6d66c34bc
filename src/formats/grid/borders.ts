import { EMPTY_TOKEN } from "../../model/tokens.js";
import { BLANK, isClean, type Row } from "./row.js";

const STROKES = /^[-=_+|:\s\u2500-\u257f]+$/;
const STRETCH = /[-=_]{2}|:-|-:|-\+-|[\u2500-\u257f]/;
const CORNERED = /^\+[-=][-=+]*\+$/;
const DIVIDER = /^([-=_*~–—−─━═])\1{2,}$/;
const DASH = /^[-_–—−]$/;

/** The upright strokes of box drawing as `|`. Columns do not move. */
export function plainBars(text: string): string {
  return text.replace(/[│┃║]/g, "|");
}

/** Whether a line is part of a table's frame, such as `+---+---+` or Markdown's `|:-:|:-:|`. */
export function isBorder(text: string, row: Row): boolean {
  return CORNERED.test(text) || (!isClean(row) && STROKES.test(text) && STRETCH.test(text) && !DIVIDER.test(text));
}

/** Whether a line such as `-----` or `|-|-|` is ruled, which the rows beside it tell from a row of empty cells. */
export function isRuled(row: Row, beside: readonly Row[]): boolean {
  const isDashed = row.cells.every(({ text }) => DASH.test(text));
  if (!(isDashed && row.hasBars) && !(row.isRun && DIVIDER.test(row.cells.map(({ text }) => text).join(""))))
    return false;
  if (!isClean(row)) return true;
  const rows = beside.filter(isClean);
  const hasDash = ({ cells }: Row): boolean => cells.some(({ text }) => DASH.test(text));
  if (!row.isRun) {
    const isEmptyOtherwise = ({ cells }: Row): boolean =>
      cells.some(({ token }) => token === BLANK || token === EMPTY_TOKEN || token === "0");
    return !rows.some(hasDash) && rows.some(isEmptyOtherwise);
  }
  const isLike = (other: Row): boolean =>
    other.isRun
      ? other.cells.length === row.cells.length || hasDash(other)
      : other.cells.length === row.cells.length && !other.hasBars;
  return rows.length > 0 && !rows.some(isLike);
}
