import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import type { Catalogue } from "../model/message.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import type { BookFonts } from "../render/book/file.js";
import { type Scene, type TextStyle, textsIn } from "../render/scene.js";
import type { Measure } from "../render/typeset.js";
import { readBytes } from "./files.js";
import { packagePath } from "./paths.js";

export const FONT_FAMILY = "DejaVu Sans";

/** A file that a dependency ships. */
export function readPackaged(specifier: string): Buffer {
  return readFileSync(createRequire(packagePath("package.json")).resolve(specifier));
}

const readDejaVu = (name: string): Buffer => readPackaged(`dejavu-fonts-ttf/ttf/DejaVu${name}.ttf`);
const titlingFile = (part: string): string =>
  `@fontsource/dm-serif-display/files/dm-serif-display-${part}-400-normal.woff`;

export const SANS_FILES: readonly Buffer[] = [readDejaVu("Sans"), readDejaVu("Sans-Bold")];
const [SANS, SANS_BOLD] = SANS_FILES.map((bytes) => create(bytes) as Font);

type Role = keyof BookFonts;

export function roleOf({ bold, display }: TextStyle): Role {
  return display ? "display" : bold ? "bold" : "text";
}

interface Letter {
  readonly font: Font;
  /** Its width. */
  readonly ems: number;
  readonly isMissing: boolean;
}

/** Sets each character in the first font that has it, from a list for each role. */
export class Fonts {
  private readonly letters: Record<Role, Map<string, Letter>> = {
    text: new Map(),
    bold: new Map(),
    display: new Map(),
  };

  constructor(private readonly lists: Readonly<Record<Role, readonly Font[]>>) {}

  /** Kerning, which only tightens, is left out. */
  readonly measure: Measure = (text, style) => {
    let ems = 0;
    for (const character of text) ems += this.letter(character, style).ems;
    return ems * style.size;
  };

  /** The text, cut wherever its font changes. */
  runsOf(text: string, style: TextStyle): { font: Font; text: string }[] {
    const runs: { font: Font; text: string }[] = [];
    for (const character of text) {
      const { font } = this.letter(character, style);
      const run = runs.at(-1);
      if (run?.font === font) run.text += character;
      else runs.push({ font, text: character });
    }
    return runs;
  }

  /** A page of empty boxes is of no use to anyone, so this throws unless there is a font for the catalogue's words. */
  requireGlyphsFor({ language, ...patterns }: Catalogue): void {
    const characters = new Set(Object.values(patterns).join("").replace(/\s/g, ""));
    const missing = [...characters].filter((character) => this.letter(character, { size: 1 }).isMissing);
    if (missing.length === 0) return;
    const name = new Intl.DisplayNames("en", { type: "language" }).of(language);
    const lack = `the fonts lack ${countOf(missing.length, "character")} of it, such as ${missing.slice(0, 3).join(" ")}`;
    throw new SkerryError("no-font", `There is no font for ${name}: ${lack}. A book file names its own under "fonts".`);
  }

  warnOfMissingGlyphs(scenes: readonly Scene[]): string[] {
    const missing = new Set<string>();
    for (const shape of scenes.flatMap((scene) => textsIn(scene.shapes))) {
      for (const character of shape.text) if (this.letter(character, shape).isMissing) missing.add(character);
    }
    if (missing.size === 0) return [];
    const named = [...missing].slice(0, 8).map((character) => `${character} (${codePointName(character)})`);
    const list = `${named.join(", ")}${missing.size > named.length ? ", …" : ""}`;
    const font = this.lists.text[0].familyName;
    return [`The font, ${font}, lacks ${countOf(missing.size, "character")}, printed as an empty box: ${list}.`];
  }

  private letter(character: string, style: TextStyle): Letter {
    const role = roleOf(style);
    const known = this.letters[role].get(character);
    if (known) return known;
    const code = character.codePointAt(0) ?? 0;
    const font = this.lists[role].find((each) => each.hasGlyphForCodePoint(code));
    // A missing character counts as square, as a viewer's stand-in will be.
    const ems = font ? font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm : 1;
    const letter = { font: font ?? this.lists[role][0], ems, isMissing: !font };
    this.letters[role].set(character, letter);
    return letter;
  }
}

/** For pictures and booklets. `spare` is the path of a font for the characters that ours lack. */
export function loadPlainFonts(spare?: string): Fonts {
  const more = spare === undefined ? [] : [openFont(spare)];
  return new Fonts({ text: [SANS, ...more], bold: [SANS_BOLD, ...more], display: [SANS_BOLD, ...more] });
}

export const { measure } = loadPlainFonts();

/** The publisher's font for each role, or else their nearest one. Ours stand behind them, and then their others. */
export function loadBookFonts(paths: BookFonts = {}, spare?: string): Fonts {
  const [text, bold, display, more] = [paths.text, paths.bold, paths.display, spare].map((path) =>
    path ? [openFont(path)] : [],
  );
  const [serif, serifBold] = ["SerifCondensed", "SerifCondensed-Bold"].map((name) => create(readDejaVu(name)) as Font);
  const titling = ["latin", "latin-ext"].map((part) => create(readPackaged(titlingFile(part))) as Font);
  return new Fonts({
    text: [...text, serif, SANS, ...display, ...bold, ...more],
    bold: [...bold, ...text, SANS_BOLD, ...display, ...more],
    display: [...display, ...bold, ...text, ...titling, serifBold, SANS_BOLD, ...more],
  });
}

/** The file of a font's path, which may name one font of a collection. */
export function fontFileOf(path: string): string {
  return /^(.*\.[ot]tc)#/is.exec(path)?.[1] ?? path;
}

/** `FILE#NAME` names one font of a collection. */
function openFont(path: string): Font {
  const file = fontFileOf(path);
  const name = path.slice(file.length + 1);
  const bytes = Buffer.from(readBytes(file));
  const refusal = (reason: string): SkerryError => new SkerryError("bad-font", `${file} ${reason}.`);
  try {
    const opened = create(bytes);
    const fonts = "fonts" in opened ? opened.fonts : [opened];
    const font = fonts.length === 1 ? fonts[0] : fonts.find(({ postscriptName }) => postscriptName === name);
    if (!font)
      throw refusal(
        `holds several fonts. Add one of these to its path: ${fonts.map(({ postscriptName }) => `#${postscriptName}`).join(", ")}`,
      );
    if (font.type !== "TTF") throw refusal("is a web font. Use its TrueType or OpenType file");
    // Tables are read only when they are used, so a damaged file would otherwise fail at the very end.
    const subset = font.createSubset();
    for (const glyph of font.layout("Puzzle 1").glyphs) subset.includeGlyph(glyph);
    subset.encode();
    return font;
  } catch (error) {
    throw error instanceof SkerryError ? error : refusal("is not a whole TrueType or OpenType font");
  }
}

function codePointName(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}
