import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { printable } from "../model/text.js";
import type { Booklet } from "../render/booklet.js";
import type { Paint, PathShape, Shape, TextShape } from "../render/scene.js";
import { ANCHOR_SHARE } from "../render/typeset.js";
import { FACES, faceFor } from "./fonts.js";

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

/** In points. A press loses a thinner one. */
const THINNEST_LINE = 0.25;

/** Such a run is set on its own, as PDFKit gives all of a string one direction. */
const RIGHT_TO_LEFT_RUN = /((?:[\p{sc=Hebrew}\p{sc=Arabic}]\p{M}*(?:[ \p{P}]+(?=[\p{sc=Hebrew}\p{sc=Arabic}]))?)+)/u;

/** Without a list of features, even an empty one, PDFKit sets each word alone and always from left to right. */
const WHOLE_RUN: PDFKit.Mixins.TextOptions = { lineBreak: false, baseline: "alphabetic", features: [] };

export function bookletToPdf({ title, author, pages, contents }: Booklet): Promise<Uint8Array> {
  const info = { Title: printable(title), ...(author && { Author: printable(author) }), Creator: "Skerry" };
  // No date is recorded, so that the same charts give the same bytes. PDFKit needs one only to derive the file's id.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    displayTitle: true,
    info: { ...info, CreationDate: new Date(0) },
  });
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  for (const { name, bytes } of FACES) pdf.registerFont(name, bytes);
  pages.forEach(({ width, height, shapes }, index) => {
    pdf.addPage({ size: [width, height], margin: 0 }).lineCap("square");
    for (const { label, page } of contents) if (page === index + 1) pdf.outline.addItem(printable(label));
    for (const shape of shapes) draw(pdf, shape, 1);
  });
  pdf.end();
  return buffer(pdf);
}

function ink(paint: Paint): [number, number, number, number] {
  return [0, 0, 0, TINTS[paint]];
}

function draw(pdf: PDFKit.PDFDocument, shape: Shape, scale: number): void {
  if (shape.kind === "path") drawPath(pdf, shape, scale);
  else if (shape.kind === "text") drawText(pdf, shape);
  else {
    pdf.save().transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
    for (const part of shape.shapes) draw(pdf, part, scale * shape.scale);
    pdf.restore();
  }
}

function drawPath(pdf: PDFKit.PDFDocument, { outline, fill, stroke, weight = 1 }: PathShape, scale: number): void {
  if (fill) pdf.fillColor(ink(fill)).path(outline).fill();
  if (stroke)
    pdf
      .strokeColor(ink(stroke))
      .lineWidth(Math.max(weight, THINNEST_LINE / scale))
      .path(outline)
      .stroke();
}

function drawText(pdf: PDFKit.PDFDocument, shape: TextShape): void {
  const { text, x, y, size, paint = "ink", anchor = "start" } = shape;
  pdf.font(faceFor(shape).name, size).fillColor(ink(paint));
  const runs = text.split(RIGHT_TO_LEFT_RUN).filter(Boolean);
  const widths = runs.map((run) => pdf.widthOfString(run, WHOLE_RUN));
  let left = x - widths.reduce((sum, width) => sum + width, 0) * ANCHOR_SHARE[anchor];
  runs.forEach((run, index) => {
    pdf.text(run, left, y, WHOLE_RUN);
    left += widths[index];
  });
}
