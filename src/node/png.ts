import type { Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { FONT_FAMILY, readPackaged, SANS_FILES } from "./fonts.js";

/** At four bytes a pixel, this keeps the bitmap to 400 MB. */
const MAX_PIXELS = 100e6;
const USUAL_SCALE = 2;
const USUAL_PIXELS = 40e6;

type Rasteriser = typeof import("@resvg/resvg-wasm");

let started: Promise<Rasteriser> | undefined;

/** resvg may be started only once, and the host may want it too. The query gives us a copy of the module to ourselves. */
async function startRasteriser(): Promise<Rasteriser> {
  const resvg: Rasteriser = await import(`${import.meta.resolve("@resvg/resvg-wasm")}?skerry`);
  await resvg.initWasm(readPackaged("@resvg/resvg-wasm/index_bg.wasm") as BufferSource);
  return resvg;
}

/** Twice the SVG's size, which stays sharp on any screen, or less for a very large picture. */
function usualScale({ width, height }: Size): number {
  return Math.max(1, Math.min(USUAL_SCALE, Math.sqrt(USUAL_PIXELS / (width * height))));
}

export async function svgToPng(
  svg: string,
  size: Size,
  scale = usualScale(size),
  spareFonts: readonly Uint8Array[] = [],
): Promise<Uint8Array> {
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
  if (width * height > MAX_PIXELS) {
    throw new SkerryError(
      "picture-too-large",
      `The picture would be ${width}x${height} pixels, over the limit of ${MAX_PIXELS / 1e6} million.`,
    );
  }
  started ??= startRasteriser();
  const { Resvg } = await started;
  const font = { fontBuffers: [...SANS_FILES, ...spareFonts], defaultFontFamily: FONT_FAMILY };
  const renderer = new Resvg(svg, { font, fitTo: { mode: "width", value: width } });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
