import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { countOf } from "../model/text.js";
import { type Scene, type TextStyle, textsIn } from "../render/scene.js";
import { packagePath } from "./paths.js";

export interface Face {
  readonly name: string;
  readonly bytes: Buffer;
  readonly font: Font;
}

export const FONT_FAMILY = "DejaVu Sans";

/** A file that a dependency ships. */
export function readPackaged(specifier: string): Buffer {
  return readFileSync(createRequire(packagePath("package.json")).resolve(specifier));
}

function loadFace(name: string): Face {
  const bytes = readPackaged(`dejavu-fonts-ttf/ttf/${name}.ttf`);
  return { name, bytes, font: create(bytes) as Font };
}

export const FACES: readonly Face[] = [loadFace("DejaVuSans"), loadFace("DejaVuSans-Bold")];

export function faceFor({ bold }: TextStyle): Face {
  return FACES[bold ? 1 : 0];
}

function lacks({ font }: Face, character: string): boolean {
  return !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

/** Kerning, which only tightens, is left out. A missing character counts as square, as a viewer's stand-in will be. */
export function measure(text: string, style: TextStyle): number {
  const face = faceFor(style);
  let ems = 0;
  for (const character of text) {
    if (lacks(face, character)) ems += 1;
    else ems += face.font.glyphForCodePoint(character.codePointAt(0) ?? 0).advanceWidth / face.font.unitsPerEm;
  }
  return ems * style.size;
}

export function warnOfMissingGlyphs(scenes: readonly Scene[]): string[] {
  const missing = new Set<string>();
  for (const shape of scenes.flatMap((scene) => textsIn(scene.shapes))) {
    for (const character of shape.text) if (lacks(faceFor(shape), character)) missing.add(character);
  }
  if (missing.size === 0) return [];
  const named = [...missing].slice(0, 8).map((character) => `${character} (${codePointName(character)})`);
  const list = `${named.join(", ")}${missing.size > named.length ? ", …" : ""}`;
  return [`The font, ${FONT_FAMILY}, lacks ${countOf(missing.size, "character")}, printed as an empty box: ${list}.`];
}

function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
