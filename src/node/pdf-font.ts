import type { Font } from "fontkit";

/** A word in ASCII with a digit in it: an id, a number or a cell's name. */
const LABEL = /^(?=.*\d)[ -~]+$/;
const prepared = new WeakMap<Font, Buffer>();

/**
 * The font as PDFKit takes it, though its types do not say so. PDFKit shapes each word once, but no two ids are alike,
 * and shaping them took a quarter of a large booklet's time. They need no kerning or ligature, so they get none.
 */
export function forPdfKit(font: Font): Buffer {
  const layout = (text: string, features?: string[]): object =>
    LABEL.test(text) ? unshaped(font, text) : font.layout(text, features);
  const ready = prepared.get(font) ?? Object.assign(Object.create(font), { layout });
  prepared.set(font, ready);
  return ready;
}

/** In the form of fontkit's `GlyphRun`. */
function unshaped(font: Font, text: string): object {
  const glyphs = font.glyphsForString(text);
  const positions = glyphs.map(({ advanceWidth }) => ({ xAdvance: advanceWidth, yAdvance: 0, xOffset: 0, yOffset: 0 }));
  return {
    glyphs,
    positions,
    get advanceWidth(): number {
      return positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
    },
  };
}
