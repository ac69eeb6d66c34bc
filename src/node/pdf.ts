import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { printable } from "../model/text.js";
import type { Print } from "../render/print.js";
import type { Paint, PathShape, Shape, TextShape } from "../render/scene.js";
import { ANCHOR_SHARE } from "../render/typeset.js";
import type { Fonts } from "./fonts.js";

/** Percentages of black. With no other ink, a press needs one plate and thin lines cannot misregister. */
const TINTS: Readonly<Record<Paint, number>> = {
  paper: 0,
  ink: 100,
  muted: 80,
  grid: 70,
  sea: 50,
  accent: 100,
  support: 85,
};

/** Keeps a line at its least weight after the rounding in the file. */
const WEIGHT_TO_SPARE = 0.001;

/** Such a run is set on its own, as PDFKit gives all of a string one direction. */
const RIGHT_TO_LEFT_RUN = /((?:[\p{sc=Hebrew}\p{sc=Arabic}]\p{M}*(?:[ \p{P}]+(?=[\p{sc=Hebrew}\p{sc=Arabic}]))?)+)/u;

/** PDFKit shapes each word once and remembers it, which is most of the speed of a large booklet. */
const WORD_BY_WORD: PDFKit.Mixins.TextOptions = { lineBreak: false, baseline: "alphabetic" };
/** A list of features, even an empty one, has it shape the whole run afresh, as it must to set words right to left. */
const WHOLE_RUN: PDFKit.Mixins.TextOptions = { ...WORD_BY_WORD, features: [] };

interface Press {
  readonly pdf: PDFKit.PDFDocument;
  readonly fonts: Fonts;
  readonly thinnestLine: number;
}

export function printToPdf(
  { title, author, pages, bookmarks, thinnestLine }: Print,
  fonts: Fonts,
): Promise<Uint8Array> {
  const info = { Title: printable(title), ...(author && { Author: printable(author) }), Creator: "Skerry" };
  // No date is recorded, so that the same charts give the same bytes. PDFKit needs one only to derive the file's id.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    info: { ...info, CreationDate: new Date(0) },
  });
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  const press = { pdf, fonts, thinnestLine: thinnestLine + WEIGHT_TO_SPARE };
  pages.forEach(({ width, height, shapes }, index) => {
    pdf.addPage({ size: [width, height], margin: 0 }).lineCap("square");
    for (const { label, page } of bookmarks) if (page === index + 1) pdf.outline.addItem(printable(label));
    for (const shape of shapes) draw(press, shape, 1);
  });
  pdf.end();
  return buffer(pdf);
}

function ink(paint: Paint): [number, number, number, number] {
  return [0, 0, 0, TINTS[paint]];
}

function draw(press: Press, shape: Shape, scale: number): void {
  if (shape.kind === "path") drawPath(press, shape, scale);
  else if (shape.kind === "text") drawText(press, shape);
  else if (shape.shapes.length > 0) {
    press.pdf.save().transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
    for (const part of shape.shapes) draw(press, part, scale * shape.scale);
    press.pdf.restore();
  }
}

function drawPath({ pdf, thinnestLine }: Press, { outline, fill, stroke, weight = 1 }: PathShape, scale: number): void {
  if (fill) pdf.fillColor(ink(fill)).path(outline).fill();
  if (stroke)
    pdf
      .strokeColor(ink(stroke))
      .lineWidth(Math.max(weight, thinnestLine / scale))
      .path(outline)
      .stroke();
}

function drawText({ pdf, fonts }: Press, shape: TextShape): void {
  const { text, x, y, size, paint = "ink", anchor = "start" } = shape;
  const runs = text.split(RIGHT_TO_LEFT_RUN).flatMap((part, index) => {
    const isRightToLeft = index % 2 === 1;
    const inOrder = isRightToLeft ? fonts.runsOf(part, shape).reverse() : fonts.runsOf(part, shape);
    return inOrder.map((run) => {
      // PDFKit takes a font that fontkit has opened, though its types do not say so.
      const font = run.font as unknown as Buffer;
      const options = isRightToLeft ? WHOLE_RUN : WORD_BY_WORD;
      return { font, options, text: run.text, width: pdf.font(font, size).widthOfString(run.text, options) };
    });
  });
  let left = x - runs.reduce((sum, { width }) => sum + width, 0) * ANCHOR_SHARE[anchor];
  pdf.fillColor(ink(paint));
  for (const run of runs) {
    pdf.font(run.font).text(run.text, left, y, run.options);
    left += run.width;
  }
}
