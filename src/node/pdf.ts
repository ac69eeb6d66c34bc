import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { printable } from "../model/text.js";
import type { Print } from "../render/print.js";
import type { Inks, Paint, PaintName, PathShape, Scene, Shape, TextShape } from "../render/scene.js";
import { ANCHOR_SHARE } from "../render/typeset.js";
import { type Fonts, roleOf } from "./fonts.js";
import { forPdfKit } from "./pdf-font.js";

/** Percentages of black. With no other ink, a press needs one plate and thin lines cannot misregister. */
const TINTS: Readonly<Record<PaintName, number>> = {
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

/** PDFKit makes a buffer of each operator. Handing it a page of them at once saves a million small ones. */
class GatheringDocument extends PDFDocument {
  private readonly operators: string[] = [];

  override addContent(operator: string): this {
    this.operators.push(operator);
    return this;
  }

  endPage(): void {
    super.addContent(this.operators.splice(0).join("\n"));
  }
}

export function printToPdf(
  { title, author, pages, bookmarks, thinnestLine, image }: Print,
  fonts: Fonts,
): Promise<Uint8Array> {
  const tidied = (text: string): string => printable(text).normalize("NFC");
  const info = { Title: tidied(title), ...(author && { Author: tidied(author) }), Creator: "Skerry" };
  // No date is recorded, so that the same charts give the same bytes. PDFKit needs one only to derive the file's id.
  const pdf = new GatheringDocument({
    autoFirstPage: false,
    displayTitle: true,
    info: { ...info, CreationDate: new Date(0) },
  });
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  const press = new Press(pdf, fonts, thinnestLine + WEIGHT_TO_SPARE);
  pages.forEach((scene, index) => {
    press.addPage(scene, index === 0 ? image : undefined);
    for (const { label, page } of bookmarks) if (page === index + 1) pdf.outline.addItem(tidied(label));
  });
  pdf.end();
  return buffer(pdf);
}

function ink(paint: Paint): [...Inks] {
  return typeof paint === "string" ? [0, 0, 0, TINTS[paint]] : [...paint];
}

/** A stretch of a line in one font and one direction. */
interface Run {
  readonly font: Buffer;
  readonly text: string;
  readonly options: PDFKit.Mixins.TextOptions;
  /** Its width. */
  readonly ems: number;
}

/** A large booklet has the same few clues in one ink many thousand times over, so neither is worked out or set twice. */
class Press {
  private readonly lines = new Map<string, Run[]>();
  private fill?: Paint;

  constructor(
    private readonly pdf: GatheringDocument,
    private readonly fonts: Fonts,
    private readonly thinnestLine: number,
  ) {}

  addPage({ width, height, shapes }: Scene, image?: Print["image"]): void {
    this.pdf.addPage({ size: [width, height], margin: 0 }).lineCap("square");
    this.fill = undefined;
    this.draw(shapes, 1);
    if (image) {
      const { x, y, width, height } = image.box;
      const fit = { cover: [width, height] as [number, number], align: "center", valign: "center" } as const;
      this.pdf.save().rect(x, y, width, height).clip().image(Buffer.from(image.bytes), x, y, fit).restore();
    }
    this.pdf.endPage();
  }

  private draw(shapes: readonly Shape[], scale: number): void {
    for (const shape of shapes) {
      if (shape.kind === "path") this.drawPath(shape, scale);
      else if (shape.kind === "text") this.drawText(shape);
      else if (shape.shapes.length > 0) {
        const { fill } = this;
        this.pdf.save().transform(shape.scale, 0, 0, shape.scale, shape.x, shape.y);
        if (shape.angle) this.pdf.rotate(shape.angle);
        this.draw(shape.shapes, scale * shape.scale);
        this.pdf.restore();
        this.fill = fill;
      }
    }
  }

  private fillWith(paint: Paint): PDFKit.PDFDocument {
    if (paint !== this.fill) this.pdf.fillColor(ink(paint));
    this.fill = paint;
    return this.pdf;
  }

  private drawPath({ outline, fill, stroke, weight = 1 }: PathShape, scale: number): void {
    if (fill) this.fillWith(fill).path(outline).fill();
    if (!stroke) return;
    const width = Math.max(weight, this.thinnestLine / scale);
    this.pdf.strokeColor(ink(stroke)).lineWidth(width).path(outline).stroke();
  }

  private drawText(shape: TextShape): void {
    const { x, y, size, paint = "ink", anchor = "start" } = shape;
    const key = `${roleOf(shape)} ${shape.text}`;
    const runs = this.lines.get(key) ?? this.runsOf(shape);
    this.lines.set(key, runs);
    let left = x - runs.reduce((sum, { ems }) => sum + ems * size, 0) * ANCHOR_SHARE[anchor];
    for (const { font, text, options, ems } of runs) {
      this.fillWith(paint).font(font, size).text(text, left, y, options);
      left += ems * size;
    }
  }

  private runsOf(shape: TextShape): Run[] {
    return shape.text.split(RIGHT_TO_LEFT_RUN).flatMap((part, index) => {
      const isRightToLeft = index % 2 === 1;
      const options = isRightToLeft ? WHOLE_RUN : WORD_BY_WORD;
      const runs = this.fonts.runsOf(part, shape).map(({ text, ...run }) => {
        const font = forPdfKit(run.font);
        return { font, text, options, ems: this.pdf.font(font, 1).widthOfString(text, options) };
      });
      return isRightToLeft ? runs.reverse() : runs;
    });
  }
}
