import type { Size } from "../../model/chart.js";
import { printable } from "../../model/text.js";
import type { Interior } from "../book/book.js";
import type { TitledBook } from "../book/file.js";
import { SMALLEST_TYPE, THINNEST_LINE } from "../book/printers.js";
import { INCH } from "../choices.js";
import type { Lettering, Print } from "../print.js";
import { filled, place, rectangle, type Scene, type Shape, scaleToFit, smallestType, textAt } from "../scene.js";
import type { Measure } from "../typeset.js";
import { drawPattern } from "./art.js";
import { drawBack } from "./back.js";
import { type Design, FINEST } from "./design.js";
import { drawFront } from "./front.js";
import { PALETTES } from "./palettes.js";
import { drawTemplate, wrapOf } from "./wrap.js";

/** The publisher's picture, with its size in pixels. */
export interface CoverImage extends Size {
  readonly bytes: Uint8Array;
}

const LEAST_DPI = 300;

export function layOutCover(interior: Interior, book: TitledBook, lettering: Lettering, image?: CoverImage): Print {
  const wrap = wrapOf(interior.pages, book.stock);
  const { width, height, front } = wrap;
  const puzzles = interior.chapters.flatMap((chapter) => chapter.puzzles);
  const design: Design = {
    book,
    puzzles,
    hasHints: interior.chapters.some(({ hints }) => hints > 0),
    wrap,
    palette: PALETTES[book.cover?.palette ?? "ocean"],
    em: Math.max(8, Math.sqrt(front.width * front.height) / 46),
    ...lettering,
  };
  const { palette, em } = design;
  const endings = puzzles.flatMap(({ study }) => study.endings.slice(0, 1));
  const { shapes: frontShapes, window } = drawFront(design, image !== undefined);
  const parts = { back: drawBack(design), front: frontShapes };
  const shapes = [
    filled(rectangle({ x: 0, y: 0, width, height }), palette.ground),
    ...drawPattern(endings.toReversed(), wrap, 2.6 * em, palette),
    ...parts.back,
    ...drawSpine(design),
    ...parts.front,
  ];
  const crowded = Object.entries(parts).filter(([, part]) => smallestType(part) < SMALLEST_TYPE);
  const refusals = [
    ...crowded.map(
      ([side]) => `The cover's ${side} has type below the printers' ${SMALLEST_TYPE} pt. ${REMEDIES[side]}`,
    ),
    ...(image ? refuseCoarseImage(image, window) : []),
  ];
  return { ...sheetOf(book, { width, height, shapes }), image: image && { bytes: image.bytes, box: window }, refusals };
}

const REMEDIES: Readonly<Record<string, string>> = {
  back: "Shorten the blurb or the publisher, or choose a smaller puzzle as the sample.",
  front: "Shorten the title, the subtitle or the author.",
};

export function layOutTemplate({ pages }: Interior, book: TitledBook, measure: Measure): Print {
  const wrap = wrapOf(pages, book.stock);
  return sheetOf(book, drawTemplate(wrap, wrap.spineText.width >= FINEST, measure));
}

function sheetOf({ title, author }: TitledBook, page: Scene): Print {
  return { title, author, pages: [page], bookmarks: [], thinnestLine: THINNEST_LINE, warnings: [] };
}

function refuseCoarseImage(image: Size, window: Size): string[] {
  const dpi = INCH * scaleToFit(window, image);
  if (Math.round(dpi) >= LEAST_DPI) return [];
  const needed = [window.width, window.height].map((side) => Math.ceil((LEAST_DPI * side) / INCH)).join("x");
  return [
    `The cover's image would print at ${Math.round(dpi)} dpi, and printers ask for ${LEAST_DPI}. It needs ${needed} pixels, and has ${image.width}x${image.height}.`,
  ];
}

/** The title, and the author if there is room. They read from the top down. */
function drawSpine({ book: { title, author = "" }, wrap: { spineText: room }, palette, em, measure }: Design): Shape[] {
  // Letters reach about equally far each way from a line 0.275 ems above the baseline, and kanji or an accented capital further.
  const tallness = /\p{Lu}\p{M}|\p{Lo}/u.test(`${title}${author}`.normalize("NFD")) ? 1.32 : 1;
  if (room.width < tallness * FINEST) return [];
  const length = room.height - 4 * em;
  const largest = Math.max(FINEST, Math.min(2.6 * em, room.width / Math.max(1.15, tallness)));
  for (const name of [author, ""]) {
    const texts = [title, name].map((text) => printable(text).normalize("NFC").trim());
    const size = Math.min(largest, length / measure(texts.join("      "), { size: 1, display: true }));
    if (size < FINEST) continue;
    const nameSize = Math.max(FINEST, 0.8 * size);
    const words = [
      textAt(texts[0], name ? 0 : length / 2, 0.275 * size, {
        size,
        display: true,
        paint: palette.words,
        anchor: name ? "start" : "middle",
      }),
      textAt(texts[1], length, 0.275 * nameSize, {
        size: nameSize,
        display: true,
        paint: palette.highlight,
        anchor: "end",
      }),
    ];
    return [{ ...place(name ? words : [words[0]], room.x + room.width / 2, room.y + 2 * em), angle: 90 }];
  }
  return [];
}
