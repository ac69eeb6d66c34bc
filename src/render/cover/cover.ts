import type { Size } from "../../model/chart.js";
import { printable } from "../../model/text.js";
import type { Interior } from "../book/book.js";
import type { TitledBook } from "../book/file.js";
import { SMALLEST_TYPE, THINNEST_LINE } from "../book/printers.js";
import { joinFacts } from "../cards.js";
import { INCH } from "../choices.js";
import type { Lettering, Print } from "../print.js";
import { familyNames } from "../rules.js";
import {
  type Box,
  centred,
  filled,
  inset,
  place,
  polyline,
  rectangle,
  type Scene,
  type Shape,
  scaleToFit,
  smallestType,
  textAt,
} from "../scene.js";
import type { Measure, Paragraph } from "../typeset.js";
import { drawArchipelago, drawPattern, drawPencil, mostPicturesque } from "./art.js";
import { drawBack } from "./back.js";
import { type Design, FINEST, fitEvenly } from "./design.js";
import { PALETTES } from "./palettes.js";
import { BLEED, drawTemplate, wrapOf } from "./wrap.js";

/** The publisher's picture, with its size in pixels. */
export interface CoverImage extends Size {
  readonly bytes: Uint8Array;
}

const LEAST_DPI = 300;
const TILT = -6;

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
  back: "Shorten the blurb, or choose a smaller puzzle as the sample.",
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

/** `window` is where the publisher's image goes. On a wide trim the words stand beside the picture. */
function drawFront(design: Design, hasImage: boolean): { shapes: Shape[]; window: Box } {
  const { book, puzzles, wrap, palette, em, measure, say } = design;
  const { front } = wrap;
  const whole = { x: front.x, y: 0, width: front.width + BLEED, height: wrap.height };
  if (book.cover?.lettering === false) return { shapes: [], window: whole };
  const safe = inset(front, Math.max(0.375 * INCH, 2.6 * em));
  const isWide = front.width > 1.15 * front.height;
  const width = isWide ? 0.42 * safe.width : safe.width;
  const share = (part: number): Size => ({ width, height: part * safe.height * (isWide ? 1.2 : 1) });
  const names = familyNames(
    puzzles.map(({ study }) => study.chart),
    say,
  );
  const { subtitle = joinFacts(names.filter((name) => !book.title.includes(name))), author = "" } = book;
  const title = fitEvenly(
    { text: book.title, size: 6.6 * em, leading: 1.02, display: true, paint: palette.words },
    share(0.25),
    measure,
  );
  const below = fitEvenly(
    { text: subtitle, size: 1.35 * em, leading: 1.25, bold: true, paint: palette.highlight },
    share(0.08),
    measure,
  );
  const byline = fitEvenly(
    { text: author, size: 2.1 * em, leading: 1.25, display: true, paint: palette.words },
    share(0.07),
    measure,
  );
  const belowTop = title.height + 0.16 * smallestType(title.shapes) + 0.4 * em;
  const top = safe.y + (isWide ? 0.3 * (safe.height - belowTop - below.height) : 0);
  const bylineTop = safe.y + safe.height - byline.height;
  const shapes = [
    place(title.shapes, safe.x, top),
    place(below.shapes, safe.x, top + belowTop),
    place(byline.shapes, safe.x, bylineTop),
  ];
  const [left, upper, lower] = [
    safe.x + width + 1.5 * em,
    top + belowTop + below.height + 1.4 * em,
    bylineTop - 1.2 * em,
  ];
  const room = isWide
    ? { ...safe, x: left, width: safe.x + safe.width - left }
    : { ...safe, y: upper, height: lower - upper };
  const window = isWide
    ? { ...whole, x: left, width: wrap.width - left }
    : { ...whole, y: upper, height: (author ? lower : wrap.height) - upper };
  return { shapes: hasImage ? shapes : [...drawArt(room, design), ...shapes], window };
}

/** The board lies askew, with a pencil at its unsolved corner and the count of puzzles at the opposite one. */
function drawArt(room: Box, design: Design): Shape[] {
  const { puzzles, palette, em } = design;
  const card = drawArchipelago(mostPicturesque(puzzles.map(({ study }) => study)), palette);
  const lean = Math.sin((Math.abs(TILT) * Math.PI) / 180);
  const scale = scaleToFit({ width: card.width + lean * card.height, height: card.height + lean * card.width }, room);
  const [x, y, width, height] = [
    room.x + room.width / 2,
    room.y + room.height / 2,
    card.width * scale,
    card.height * scale,
  ];
  const pencil = {
    ...place(drawPencil(palette), x + 0.34 * width, y - 0.14 * height, Math.min(width, height) / 150),
    angle: 70,
  };
  const radius = 3.9 * em;
  const badge = drawBadge(radius, design);
  const badgeX = Math.max(room.x + 0.7 * radius, x - 0.5 * width);
  const badgeY = Math.max(room.y + 0.9 * radius, y - 0.42 * height);
  return [centred(card, x, y, scale, TILT), pencil, { ...place(badge, badgeX, badgeY), angle: 2 * TILT }];
}

function drawBadge(radius: number, { puzzles, palette, measure, say }: Design): Shape[] {
  const count = puzzles.length;
  const points = Array.from({ length: 48 }, (_, index) => {
    const [turn, reach] = [(index * Math.PI) / 24, radius * (index % 2 === 0 ? 1 : 0.92)];
    return [reach * Math.cos(turn), reach * Math.sin(turn)] as const;
  });
  const line = (text: string, y: number, most: number, font: Partial<Paragraph>): Shape => {
    const size = Math.min(most * radius, (1.35 * radius) / measure(text, { ...font, size: 1 }));
    return textAt(text, 0, y * radius, { ...font, size, paint: palette.onAccent, anchor: "middle" });
  };
  return [
    place([filled(`${polyline(points)}z`, palette.shadow)], 0.03 * radius, 0.07 * radius),
    filled(`${polyline(points)}z`, palette.accent),
    line(`${count}`, 0.1, 0.82, { display: true }),
    line(say("print.cover.badge", { count }), 0.46, 0.25, { bold: true }),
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
