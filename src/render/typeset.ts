import { LineBreaker } from "linebreak";
import { printable } from "../model/text.js";
import { type Scene, type TextStyle, textAt } from "./scene.js";

/** The width of a line of text in the font that will print it. */
export type Measure = (text: string, style: TextStyle) => number;

export interface Paragraph extends TextStyle {
  readonly text: string;
  /** Text past this many lines is cut, with an ellipsis. */
  readonly maxLines?: number;
  /** Extra room below. */
  readonly gap?: number;
  /** The distance from one baseline to the next, as a multiple of the size. */
  readonly leading?: number;
}

const LEADING = 1.35;
export const ANCHOR_SHARE = { start: 0, middle: 0.5, end: 1 };
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

/** Paragraphs one below another, in a column of the given width. */
export function typeset(paragraphs: readonly Paragraph[], width: number, measure: Measure): Scene {
  let height = 0;
  const shapes = paragraphs.flatMap(({ text, maxLines = Infinity, gap = 0, leading = LEADING, ...style }) => {
    const fits = (line: string): boolean => measure(line, style) <= width;
    const lines = wrap(printable(text).normalize("NFC"), maxLines, fits);
    const top = height;
    if (lines.length > 0) height += lines.length * style.size * leading + gap;
    const x = width * ANCHOR_SHARE[style.anchor ?? "start"];
    return lines.map((line, index) => textAt(line, x, top + style.size * (1 + index * leading), style));
  });
  return { width, height, shapes };
}

function wrap(text: string, maxLines: number, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  let rest = text.replace(/ +/g, " ").trim();
  while (rest !== "") {
    let line = longestStart(rest, fits);
    if (line === rest) return [...lines, line];
    if (lines.length + 1 >= maxLines) return [...lines, shorten(rest, fits)];
    line = rest.slice(0, lastBreak(rest, line.length)).trimEnd();
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return lines;
}

/** The last place where a line of at most this length may end, by Unicode's rules, or else that length. */
function lastBreak(text: string, length: number): number {
  const most = text[length] === " " ? length + 1 : length;
  const breaker = new LineBreaker(text.slice(0, most + 2));
  let last = length;
  for (let next = breaker.nextBreak(); next && next.position <= most; next = breaker.nextBreak()) {
    // Not within a square's name, such as r1c1-r2c2.
    if (!/\d-$/.test(text.slice(0, next.position))) last = next.position;
  }
  return last;
}

/** Keeps a closing number, which is often all that tells one id from the next. */
function shorten(text: string, fits: (line: string) => boolean): string {
  const numbered = `…${/\d*$/.exec(text.slice(-6))?.[0] ?? ""}`;
  const end = fits(text[0] + numbered) ? numbered : "…";
  return longestStart(text, (start) => fits(start + end)).trimEnd() + end;
}

/** No line holds more characters than this, so a huge title costs no more to cut than a long one. */
const LONGEST_LINE = 600;

/** As much of the text as fits, and at least one character so that wrapping always ends. */
function longestStart(text: string, fits: (start: string) => boolean): string {
  if (text.length <= LONGEST_LINE && fits(text)) return text;
  const ends = [...graphemes.segment(text.slice(0, LONGEST_LINE))].map(({ index, segment }) => index + segment.length);
  let [low, high] = [0, ends.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(text.slice(0, ends[middle]))) low = middle;
    else high = middle - 1;
  }
  return text.slice(0, ends[low]);
}
