import type { Size } from "../../model/chart.js";
import { joinFacts } from "../cards.js";
import { INCH } from "../choices.js";
import { familyNames } from "../rules.js";
import {
  type Box,
  centred,
  filled,
  inset,
  place,
  polyline,
  type Shape,
  scaleToFit,
  smallestType,
  textAt,
} from "../scene.js";
import type { Paragraph } from "../typeset.js";
import { drawArchipelago, drawPencil, mostPicturesque } from "./art.js";
import { type Design, fitEvenly } from "./design.js";
import { BLEED } from "./wrap.js";

/** The board's, in degrees. */
const TILT = -6;

/** `window` is where the publisher's image goes. On a wide trim the words stand beside the picture. */
export function drawFront(design: Design, hasImage: boolean): { shapes: Shape[]; window: Box } {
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
