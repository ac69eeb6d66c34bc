// What the faces of a cover share.

import type { Size } from "../../model/chart.js";
import type { Numbered } from "../book/chapters.js";
import type { TitledBook } from "../book/file.js";
import { SMALLEST_TYPE } from "../book/printers.js";
import type { Lettering } from "../print.js";
import { place, type Scene, smallestType } from "../scene.js";
import { type Measure, type Paragraph, typeset } from "../typeset.js";
import type { Palette } from "./palettes.js";
import type { Wrap } from "./wrap.js";

/** What every part of a cover is drawn from. */
export interface Design extends Lettering {
  readonly book: TitledBook;
  readonly puzzles: readonly Numbered[];
  readonly hasHints: boolean;
  readonly wrap: Wrap;
  readonly palette: Palette;
  /** The size of the blurb. Other sizes and spaces follow it. */
  readonly em: number;
}

/** A little above the printers' least, for the rounding in a PDF. */
export const FINEST = SMALLEST_TYPE + 0.01;

/** The paragraphs at their own sizes, or as much smaller as keeps them in the room with no word broken. */
export function fit(paragraphs: readonly Paragraph[], room: Size, measure: Measure): Scene {
  for (let scale = 1; ; scale *= 0.96) {
    const scaled = paragraphs.map(({ size, gap = 0, ...rest }) => ({
      ...rest,
      size: size * scale,
      gap: gap * scale,
      // Enough to overflow, however long the text is.
      maxLines: 1 + Math.ceil(room.height / (size * scale)),
    }));
    const words = typeset(scaled, room.width, measure);
    const isWhole = scaled.every((paragraph) =>
      wordsOf(paragraph.text).every((word) => measure(word, paragraph) <= room.width),
    );
    if ((words.height <= room.height && isWhole) || scale < 0.05) return words;
  }
}

/** Those that no line may end within. Chinese and Japanese have none. */
function wordsOf(text: string): string[] {
  return text.match(/[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,30}/gu) ?? [];
}

/** Centred lines of much the same length: the narrowest column that needs no more of them. */
export function fitEvenly(paragraph: Paragraph, room: Size, measure: Measure): Scene {
  let best = fit([{ ...paragraph, anchor: "middle" }], room, measure);
  const size = smallestType(best.shapes);
  const longest = Math.max(size, ...wordsOf(paragraph.text).map((word) => measure(word, { ...paragraph, size })));
  for (let width = room.width; width > longest; width *= 0.95) {
    const narrower = typeset([{ ...paragraph, size, anchor: "middle" }], width, measure);
    if (narrower.shapes.length > best.shapes.length) break;
    best = narrower;
  }
  return { ...best, width: room.width, shapes: [place(best.shapes, (room.width - best.width) / 2, 0)] };
}
