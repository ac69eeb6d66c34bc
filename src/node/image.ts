import PDFDocument from "pdfkit";
import { PNG } from "pngjs";
import type { Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import type { CoverImage } from "../render/cover/cover.js";
import { readBytes } from "./files.js";

/** Enough for the front of the largest trim at 600 dpi. */
const MAX_PIXELS = 50e6;
/** Above this EXIF orientation, a photograph lies on its side. */
const LAST_UPRIGHT = 4;
const [JPEG_SCAN, JPEG_END] = [Buffer.of(0xff, 0xda), Buffer.of(0xff, 0xd9)];

/** PDFKit's types leave this out. */
interface ImageReader {
  openImage(bytes: Buffer): Size & { readonly orientation?: number };
}

/** A JPEG as it is, or a PNG laid on white, since printers take no transparency. */
export function loadImage(path: string): CoverImage {
  const bytes = Buffer.from(readBytes(path));
  const refusal = (reason: string): SkerryError => new SkerryError("bad-image", `${path} ${reason}.`);
  const damaged = refusal("is not a whole JPEG or PNG image");
  try {
    const reader = new PDFDocument({ autoFirstPage: false }) as unknown as ImageReader;
    const { width, height, orientation } = reader.openImage(bytes);
    if (width * height > MAX_PIXELS)
      throw refusal(`has ${width}x${height} pixels, over the limit of ${MAX_PIXELS / 1e6} million`);
    if (orientation === undefined)
      return { width, height, bytes: PNG.sync.write(PNG.sync.read(bytes), { colorType: 2 }) };
    if (bytes.lastIndexOf(JPEG_END) < bytes.lastIndexOf(JPEG_SCAN)) throw damaged;
    return orientation > LAST_UPRIGHT ? { width: height, height: width, bytes } : { width, height, bytes };
  } catch (error) {
    throw error instanceof SkerryError ? error : damaged;
  }
}
