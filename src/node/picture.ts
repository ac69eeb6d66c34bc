import type { Study } from "../chart/study.js";
import { countOf } from "../model/text.js";
import type { View } from "../model/view.js";
import { factsOf, nameOf } from "../render/cards.js";
import { drawSheet } from "../render/sheet.js";
import { sceneToSvg } from "../render/svg.js";
import { measure, PLAIN_FONTS } from "./fonts.js";

interface PictureOptions {
  readonly view: View;
  readonly bare?: boolean;
  readonly scale?: number;
}

/** One picture of all of the charts. */
export async function drawPicture(
  studies: readonly Study[],
  format: "svg" | "png",
  { view, bare, scale }: PictureOptions,
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const scene = drawSheet(studies, { view, bare, measure });
  const [first] = studies;
  const description = studies.length === 1 ? `${nameOf(first)}: ${factsOf(first)}` : countOf(studies.length, "chart");
  const svg = sceneToSvg(scene, description);
  if (format === "svg") return { bytes: Buffer.from(svg), warnings: [] };
  const { svgToPng } = await import("./png.js");
  // A hundred boards are more to scroll through than to pore over, and four times the pixels take four times the memory.
  const usual = studies.some(({ leftOut }) => leftOut) ? 1 : undefined;
  return { bytes: await svgToPng(svg, scene, scale ?? usual), warnings: PLAIN_FONTS.warnOfMissingGlyphs([scene]) };
}
