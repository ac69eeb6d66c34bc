import type { Size } from "../../model/chart.js";
import { joinFacts } from "../cards.js";
import { INCH } from "../choices.js";
import { type ContentsLine, type Format, outerMarginOf, rangeOf, type Say } from "../print.js";
import { place, type Scene, type Shape, stroked, textAt } from "../scene.js";
import { typeset } from "../typeset.js";
import type { Help, Page } from "./parts.js";
import { LEAST_MARGIN } from "./printers.js";

/** The running head and the foot lie within the margins, above and below a page's room. */
const HEAD = 28;
const FOOT = 26;

const BLANK: Page = { shapes: [], isBare: true };

export interface Margins {
  readonly inside: number;
  /** At the top and the bottom too. */
  readonly outside: number;
}

/** The spine swallows some of the inside margin, so it gets more than the printers' gutter. */
export function marginsOf(paper: Size, gutter?: number): Margins {
  const margin = outerMarginOf(paper);
  if (gutter === undefined) return { outside: margin, inside: margin };
  // A point to spare, for the width of a line along the margin.
  const outside = Math.max(margin, LEAST_MARGIN + 1);
  return { outside, inside: gutter + outside - INCH / 8 };
}

export function roomOf({ width, height }: Size, { inside, outside }: Margins): Size {
  return { width: width - inside - outside, height: height - 2 * outside - HEAD - FOOT };
}

/** Adds the blank pages that bring each page to its side, and the total to an even number. */
export function withBlanks(pages: readonly Page[]): Page[] {
  const bound: Page[] = [];
  for (const page of pages) {
    if (page.side === (bound.length % 2 === 0 ? "left" : "right")) bound.push(BLANK);
    bound.push(page);
  }
  return bound.length % 2 === 1 ? [...bound, BLANK] : bound;
}

export function contentsOf(pages: readonly Page[]): ContentsLine[] {
  return pages.flatMap(({ label }, index) => (label === undefined ? [] : { label, page: index + 1 }));
}

/** Puts each page on its paper, with its running head, its number, and where its hints and answers are. */
export function frame(pages: readonly Page[], title: string, paper: Size, margins: Margins, format: Format): Scene[] {
  const references = [referencesTo("hint", pages, format.say), referencesTo("answer", pages, format.say)];
  return pages.map(({ shapes, head, isBare, shows }, index) => {
    if (shapes.length === 0) return { ...paper, shapes };
    const onRight = index % 2 === 0;
    const note = shows?.kind === "puzzle" ? joinFacts(references.map((refer) => refer(shows.numbers))) : "";
    const all = [
      ...(head === undefined ? [] : drawHead(onRight ? head : title, onRight, format)),
      place(shapes, 0, HEAD),
      ...(isBare ? [] : [place(drawFoot(index + 1, note, onRight, format), 0, HEAD + format.room.height)]),
    ];
    return { ...paper, shapes: [place(all, onRight ? margins.inside : margins.outside, margins.outside)] };
  });
}

/** Gives words such as "Answers: page 70" for some puzzles, or nothing if the book has none for them. */
function referencesTo(kind: Help, pages: readonly Page[], say: Say): (numbers: readonly number[]) => string {
  const firstPages = new Map<number, number>();
  pages.forEach(({ shows }, index) => {
    if (shows?.kind !== kind) return;
    for (const number of shows.numbers) if (!firstPages.has(number)) firstPages.set(number, index + 1);
  });
  return (numbers) => {
    const found = numbers.flatMap((number) => firstPages.get(number) ?? []);
    return found.length > 0 ? say(`print.${kind}s-on`, rangeOf(found)) : "";
  };
}

function drawHead(text: string, onRight: boolean, { room: { width }, em, measure }: Format): Shape[] {
  const line = typeset([{ text, size: 0.82 * em, anchor: onRight ? "end" : "start", maxLines: 1 }], width, measure);
  return [...line.shapes, stroked(`M0 ${1.3 * em}h${width}`, "grid", 0.5)];
}

function drawFoot(number: number, note: string, onRight: boolean, { room: { width }, em, measure }: Format): Shape[] {
  const [size, baseline, folioWidth] = [0.8 * em, FOOT - 3, 3 * em];
  const style = { size, paint: "muted", anchor: onRight ? "start" : "end", maxLines: 1 } as const;
  const words = typeset([{ text: note, ...style }], width - folioWidth, measure);
  return [
    place(words.shapes, onRight ? 0 : folioWidth, baseline - size),
    textAt(`${number}`, onRight ? width : 0, baseline, { size: 0.9 * em, anchor: onRight ? "end" : "start" }),
  ];
}
