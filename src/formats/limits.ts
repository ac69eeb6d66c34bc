import { MAX_SIDE, type Size } from "../model/chart.js";
import { type Location, SkerryError } from "../model/problem.js";

/** Over twice the size of a pack of 100,000 charts of 10x10, and below the longest string that V8 can hold. */
export const MAX_INPUT_BYTES = 500 * 2 ** 20;

/** Of a line in any format but a pack. */
export const MAX_LINE_LENGTH = 1_000_000;

/** Of the text inside a compressed link. */
export const MAX_UNPACKED_BYTES = 2 * 2 ** 20;

/** Of a clue in any format but JSON. */
export const MAX_NUMBER = 999_999_999;

/** Of the lines of one chart, its headings included. */
export const MAX_CHART_LINES = 1000;

/** Of JSON arrays and objects. */
export const MAX_NESTING = 32;

/** An input that begins with this many unreadable charts is taken not to hold charts at all. */
export const MAX_LEADING_ERRORS = 1000;

export function requireInputSize(bytes: number, source?: string): void {
  if (bytes <= MAX_INPUT_BYTES) return;
  const message = `The input is larger than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MB. Split it into several files.`;
  throw new SkerryError("too-large", message, { source });
}

export function requireBoardSize({ width, height }: Size, location: Location): void {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    const message = `The board is ${width}x${height}, but the limit is ${MAX_SIDE}x${MAX_SIDE}.`;
    throw new SkerryError("too-large", message, location);
  }
  if (!(Number.isInteger(width) && Number.isInteger(height) && width >= 1 && height >= 1)) {
    throw new SkerryError("bad-size", `The board must be from 1x1 to ${MAX_SIDE}x${MAX_SIDE} cells.`, location);
  }
}

export function requireChartLines(count: number, location: Location): void {
  if (count <= MAX_CHART_LINES) return;
  const message = `No chart ends within ${MAX_CHART_LINES} lines of here. The limit for a board is ${MAX_SIDE}x${MAX_SIDE}.`;
  throw new SkerryError("too-large", message, location);
}
