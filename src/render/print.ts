// What a booklet and a book have in common.
import { textOf } from "../messages/format.js";
import type { Size } from "../model/chart.js";
import type { Catalogue, MessageArgs } from "../model/message.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { MILLIMETRE } from "./choices.js";
import { type Box, type Scene, stroked, textAt } from "./scene.js";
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
  /** A picture that is cropped to fill a box, on top of the first page. */
  readonly image?: { readonly bytes: Uint8Array; readonly box: Box };
  readonly warnings: readonly string[];
  /** Why a printer would not take it. Absent if it is not meant for one. */
  readonly refusals?: readonly string[];
}

/** A key of the catalogue, filled in. */
export type Say = (key: string, args?: MessageArgs) => string;

/** The language and the fonts that words are set in. */
export interface Lettering {
  readonly messages: Catalogue;
  readonly say: Say;
  readonly measure: Measure;
}

export function letteringOf(messages: Catalogue, measure: Measure): Lettering {
  return { messages, measure, say: (key, args) => textOf(key, args, messages) };
}

/** What the parts of a booklet or a book are set to. */
export interface Format extends Lettering {
  /** The page within its margins, running head and foot. */
  readonly room: Size;
  /** The size of body text. Other sizes and spaces follow it. */
  readonly em: number;
}

/** In points. An office printer loses a thinner one. */
export const HAIRLINE = 0.25;

const PENCIL_CELL = 4 * MILLIMETRE;

export function formatOf(room: Size, lettering: Lettering): Format {
  return { ...lettering, room, em: Math.max(9, Math.min(11, room.width / 32)) };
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

/** The arguments of words such as "pages 7–9" or "Puzzle 3". */
export function rangeOf(numbers: readonly number[]): MessageArgs {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  return { first, last, count: last - first + 1 };
}

export function overcrowded(count: number): SkerryError {
  return new SkerryError("bad-option", `This paper has no room for ${count} boards a page.`);
}
