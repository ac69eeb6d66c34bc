// What a booklet and a book have in common.
import type { Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { MILLIMETRE } from "./choices.js";
import { type Scene, stroked, textAt } from "./scene.js";
import { type Measure, typeset } from "./typeset.js";

export interface ContentsLine {
  readonly label: string;
  readonly page: number;
}

/** All that a PDF is made from. */
export interface Print {
  readonly title: string;
  readonly author?: string;
  readonly pages: readonly Scene[];
  readonly bookmarks: readonly ContentsLine[];
  /** In points. A thinner line is drawn at this weight. */
  readonly thinnestLine: number;
  readonly warnings: readonly string[];
}

/** What the parts of a booklet or a book are set to. */
export interface Format {
  /** The page within its margins, running head and foot. */
  readonly room: Size;
  /** The size of body text. Other sizes and spaces follow it. */
  readonly em: number;
  readonly measure: Measure;
}

/** In points. An office printer loses a thinner one. */
export const HAIRLINE = 0.25;

const PENCIL_CELL = 4 * MILLIMETRE;

export function formatOf(room: Size, measure: Measure): Format {
  return { room, em: Math.max(9, Math.min(11, room.width / 32)), measure };
}

/** The margin at the open edge of a page. */
export function outerMarginOf({ width, height }: Size): number {
  return Math.max(8 * MILLIMETRE, Math.min(18 * MILLIMETRE, 0.086 * Math.min(width, height)));
}

export function drawContentsLine({ label, page }: ContentsLine, width: number, size: number, measure: Measure): Scene {
  const words = typeset([{ text: label, size, maxLines: 2 }], width - 4 * size, measure);
  const number = textAt(`${page}`, width, size, { size, anchor: "end" });
  const rule = stroked(`M0 ${words.height + 0.15 * size}h${width}`, "grid", 0.3);
  return { width, height: words.height + 0.4 * size, shapes: [...words.shapes, number, rule] };
}

/** `cells` gives each chart's name and the side of its cells; `noun` is what the reader calls a chart. */
export function warnOfSmallCells(cells: readonly { name: string; side: number }[], noun: string): string[] {
  const small = cells.filter(({ side }) => side < PENCIL_CELL);
  if (small.length === 0) return [];
  const { name, side } = small.reduce((least, next) => (next.side < least.side ? next : least));
  const worst = `${(side / MILLIMETRE).toFixed(1)} mm in ${name}`;
  return [`Cells are too small for a pencil in ${countOf(small.length, noun)}, down to ${worst}.`];
}

export function overcrowded(count: number): SkerryError {
  return new SkerryError("bad-option", `This paper has no room for ${count} boards a page.`);
}
