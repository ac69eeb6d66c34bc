// What print-on-demand services ask of an interior. The figures are KDP's.
import { countOf } from "../../model/text.js";
import { INCH } from "../choices.js";
import { type Scene, smallestType } from "../scene.js";

/** In points. */
export const SMALLEST_TYPE = 7;
export const THINNEST_LINE = 0.75;

const FEWEST_PAGES = 24;
const MOST_PAGES = 828;
const GUTTERS = [
  { upTo: 150, inches: 0.375 },
  { upTo: 300, inches: 0.5 },
  { upTo: 500, inches: 0.625 },
  { upTo: 700, inches: 0.75 },
];
const WIDEST_GUTTER = 0.875;

/** The least inside margin for a book of so many pages. */
export function gutterFor(pages: number): number {
  return INCH * (GUTTERS.find(({ upTo }) => pages <= upTo)?.inches ?? WIDEST_GUTTER);
}

/** The rules that no layout can keep for every book. */
export function warnOfBrokenRules(pages: readonly Scene[]): string[] {
  const warnings: string[] = [];
  if (pages.length < FEWEST_PAGES) {
    warnings.push(
      `The book has ${pages.length} pages, and printers bind ${FEWEST_PAGES} or more. Add puzzles, or put fewer on a page.`,
    );
  }
  if (pages.length > MOST_PAGES) {
    warnings.push(`The book has ${pages.length} pages, and printers bind at most ${MOST_PAGES}. Make two volumes.`);
  }
  const fine = pages
    .map(({ shapes }, index) => ({ page: index + 1, size: smallestType(shapes) }))
    .filter(({ size }) => size < SMALLEST_TYPE);
  if (fine.length > 0) {
    const { page, size } = fine.reduce((least, next) => (next.size < least.size ? next : least));
    const worst = `${(Math.floor(10 * size) / 10).toFixed(1)} pt on page ${page}`;
    warnings.push(
      `Type is below the printers' ${SMALLEST_TYPE} pt on ${countOf(fine.length, "page")}, down to ${worst}. Use larger paper, or put fewer puzzles on a page.`,
    );
  }
  return warnings;
}
