import type { Study } from "../chart/study.js";
import { showsSteps, type View } from "../model/view.js";
import { factsOf, nameOf } from "../render/cards.js";
import { letteringOf } from "../render/print.js";
import { drawSheet } from "../render/sheet.js";
import { sceneToSvg } from "../render/svg.js";
import { readBytes } from "./files.js";
import { fontFileOf, loadPlainFonts } from "./fonts.js";
import { type LetteringOptions, loadMessages } from "./messages.js";

interface PictureOptions extends LetteringOptions {
  readonly view: View;
  readonly bare?: boolean;
  readonly scale?: number;
}

/** Makes one picture of all of the charts. */
export type Painter = (studies: readonly Study[]) => Promise<{ bytes: Uint8Array; warnings: string[] }>;

/** Reads and checks the catalogue and the font, so that a fault in them costs no solving. */
export async function openPainter(format: "svg" | "png", options: PictureOptions): Promise<Painter> {
  const { view, bare, scale, font } = options;
  const fonts = loadPlainFonts(font);
  const lettering = letteringOf(await loadMessages(options), fonts.measure);
  if (format === "png" && (!bare || showsSteps(view))) fonts.requireGlyphsFor(lettering.messages);
  const spare = font === undefined ? [] : [readBytes(fontFileOf(font))];
  return async (studies) => {
    const scene = drawSheet(studies, { view, bare, ...lettering });
    const [{ say }, [first], count] = [lettering, studies, studies.length];
    const svg = sceneToSvg(
      scene,
      count === 1 ? `${nameOf(first)}: ${factsOf(first, say)}` : say("print.chart-count", { count }),
    );
    if (format === "svg") return { bytes: Buffer.from(svg), warnings: [] };
    const { svgToPng } = await import("./png.js");
    // A hundred boards are more to scroll through than to pore over, and four times the pixels take four times the memory.
    const usual = studies.some(({ leftOut }) => leftOut) ? 1 : undefined;
    return { bytes: await svgToPng(svg, scene, scale ?? usual, spare), warnings: fonts.warnOfMissingGlyphs([scene]) };
  };
}
