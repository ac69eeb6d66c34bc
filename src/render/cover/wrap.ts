// The one sheet that wraps a paperback: the back, the spine and the front, from left to right. The figures are KDP's.
import type { Size } from "../../model/chart.js";
import type { Stock } from "../book/file.js";
import { spineFor } from "../book/printers.js";
import { INCH } from "../choices.js";
import { type Box, filled, type Inks, inset, place, rectangle, type Scene, stroked } from "../scene.js";
import { type Measure, typeset } from "../typeset.js";

export const BLEED = 0.125 * INCH;
/** How far words keep from the trim, and from a fold on either face. Printers ask for half of this. */
const SAFE = 0.25 * INCH;
const SPINE_CLEARANCE = 0.0625 * INCH;
const BARCODE = { width: 2 * INCH, height: 1.2 * INCH };

export interface Wrap extends Size {
  readonly pages: number;
  readonly stock: Stock;
  /** As they are after trimming. */
  readonly back: Box;
  readonly spine: Box;
  readonly front: Box;
  /** Where words may stand on the spine. It has no width if they may not. */
  readonly spineText: Box;
  /** The printer puts it there. */
  readonly barcode: Box;
}

export function wrapOf(pages: readonly Size[], stock: Stock = "white"): Wrap {
  const [{ width, height }] = pages;
  const back = { x: BLEED, y: BLEED, width, height };
  const spine = { ...back, x: BLEED + width, width: spineFor(pages.length, stock) };
  const front = { ...back, x: spine.x + spine.width };
  const across = Math.max(0, spine.width - 2 * SPINE_CLEARANCE);
  return {
    width: front.x + width + BLEED,
    height: height + 2 * BLEED,
    pages: pages.length,
    stock,
    back,
    spine,
    front,
    spineText: { ...inset(spine, SAFE), x: spine.x + SPINE_CLEARANCE, width: across },
    barcode: { x: spine.x - SAFE - BARCODE.width, y: BLEED + height - SAFE - BARCODE.height, ...BARCODE },
  };
}

function inches(length: number): string {
  return `${Number((length / INCH).toFixed(3))}`;
}

function sizeInInches({ width, height }: Size): string {
  return `${inches(width)} × ${inches(height)} in`;
}

export function describeWrap(wrap: Wrap): string {
  return `${sizeInInches(wrap)}, with a spine of ${inches(wrap.spine.width)} in for ${wrap.pages} ${wrap.stock} pages`;
}

const UNSAFE: Inks = [0, 22, 10, 0];
const CUT_AWAY: Inks = [0, 50, 25, 0];
const FOLD: Inks = [100, 40, 0, 0];
const RESERVED: Inks = [0, 8, 70, 0];

/** The sheet with its guides, to draw a cover over. */
export function drawTemplate(wrap: Wrap, hasSpineText: boolean, measure: Measure): Scene {
  const { width, height, back, spine, front, spineText, barcode } = wrap;
  const trim = inset({ x: 0, y: 0, width, height }, BLEED);
  const label = (box: Box, heading: string, lines: readonly string[]) => {
    const paragraphs = [
      { text: heading, size: 14, bold: true, gap: 4 },
      ...lines.map((text) => ({ text, size: 9, gap: 4 })),
    ];
    const words = typeset(
      paragraphs.map((paragraph) => ({ ...paragraph, anchor: "middle" })),
      box.width,
      measure,
    );
    return place(words.shapes, box.x, box.y + (box.height - words.height) / 2);
  };
  const shapes = [
    filled(rectangle({ x: 0, y: 0, width, height }), CUT_AWAY),
    filled(rectangle(trim), UNSAFE),
    filled(
      [inset(back, SAFE), inset(front, SAFE), ...(hasSpineText ? [spineText] : [])].map(rectangle).join(""),
      "paper",
    ),
    filled(rectangle(barcode), RESERVED),
    stroked(rectangle(trim), "ink", 0.75),
    stroked(`M${spine.x} 0v${height}M${front.x} 0v${height}`, FOLD, 0.75),
    label(barcode, "Barcode", [`${sizeInInches(barcode)}. Leave it clear.`]),
    label(inset(front, 2 * SAFE), "Front", [
      `Trim: ${sizeInInches(front)}`,
      `The whole sheet is ${describeWrap(wrap)}.`,
      `At 300 dpi that is ${[width, height].map((side) => Math.ceil((300 * side) / INCH)).join(" × ")} pixels.`,
    ]),
    label(inset(back, 2 * SAFE), "Back", [
      "Keep words within the white areas, and run the background to the edge of the sheet.",
      `The black line is the trim, ${inches(BLEED)} in from that edge. The blue lines are the folds.`,
      hasSpineText ? `Words on the spine have ${inches(spineText.width)} in.` : "The spine is too thin for words.",
      "Hide this template before you export.",
    ]),
  ];
  return { width, height, shapes };
}
