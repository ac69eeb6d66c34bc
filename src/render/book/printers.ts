// What print-on-demand services ask of a paperback. The figures are KDP's, but for the margin, which is IngramSpark's.
import type { Size } from "../../model/chart.js";
import { countOf } from "../../model/text.js";
import { INCH } from "../choices.js";
import { type Scene, smallestType } from "../scene.js";
import type { Stock } from "./file.js";

/** In points. */
export const SMALLEST_TYPE = 7;
export const THINNEST_LINE = 0.75;
export const LEAST_MARGIN = 0.5 * INCH;

const FEWEST_PAGES = 24;
/** In inches, as are the rest. A trim has the limits of the first of these that it fits within. */
const MOST_PAGES = [
  { width: 8, height: 10, white: 828, cream: 776 },
  { width: 8.25, height: 8.25, white: 800, cream: 750 },
  { width: 8.27, height: 11.69, white: 780, cream: 730 },
  { width: 8.5, height: 11.69, white: 590, cream: 550 },
];
const SMALLEST_TRIM = { width: 4, height: 6 };
const LARGEST_TRIM = MOST_PAGES[MOST_PAGES.length - 1];
const PAGE_THICKNESS: Readonly<Record<Stock, number>> = { white: 0.002252, cream: 0.0025 };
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

export function spineFor(pages: number, stock: Stock): number {
  return INCH * pages * PAGE_THICKNESS[stock];
}

/** To the hundredth, as printers list trims. */
export function inInches({ width, height }: Size): Size {
  return { width: Math.round((100 * width) / INCH) / 100, height: Math.round((100 * height) / INCH) / 100 };
}

/** The rules that no layout can keep for every book. */
export function findRefusals(pages: readonly Scene[], stock: Stock = "white"): string[] {
  return [...refuseSize(inInches(pages[0]), pages.length, stock), ...refuseSmallType(pages)];
}

function refuseSize({ width, height }: Size, pages: number, stock: Stock): string[] {
  const most = MOST_PAGES.find((trim) => width <= trim.width && height <= trim.height)?.[stock];
  if (!most || width < SMALLEST_TRIM.width || height < SMALLEST_TRIM.height) {
    const range = (side: keyof Size): string => `${SMALLEST_TRIM[side]} to ${LARGEST_TRIM[side]}`;
    return [
      `The trim is ${width}x${height} inches, and printers cut ${range("width")} wide and ${range("height")} high. Choose other paper.`,
    ];
  }
  const has = `The book has ${pages} pages, and printers bind`;
  if (pages < FEWEST_PAGES) return [`${has} ${FEWEST_PAGES} or more. Add puzzles, or put fewer on a page.`];
  if (pages <= most) return [];
  return [
    `${has} at most ${most} of ${width}x${height} inches on ${stock} stock. Put more puzzles on a page, or make two volumes.`,
  ];
}

function refuseSmallType(pages: readonly Scene[]): string[] {
  const fine = pages
    .map(({ shapes }, index) => ({ page: index + 1, size: smallestType(shapes) }))
    .filter(({ size }) => size < SMALLEST_TYPE);
  if (fine.length === 0) return [];
  const { page, size } = fine.reduce((least, next) => (next.size < least.size ? next : least));
  const worst = `${(Math.floor(10 * size) / 10).toFixed(1)} pt on page ${page}`;
  return [
    `Type is below the printers' ${SMALLEST_TYPE} pt on ${countOf(fine.length, "page")}, down to ${worst}. Use larger paper, or put fewer puzzles on a page.`,
  ];
}
