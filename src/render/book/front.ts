import { joinFacts } from "../cards.js";
import { flow } from "../flow.js";
import { type ContentsLine, drawContentsLine, type Format, rangeOf } from "../print.js";
import { stack } from "../row.js";
import { byFamily, familyNames, teach } from "../rules.js";
import { place, type Scene, type TextStyle } from "../scene.js";
import { drawTitlePage } from "../title-page.js";
import { typeset } from "../typeset.js";
import { printBoard } from "./boards.js";
import { type Chapter, describe } from "./chapters.js";
import type { Prose, TitledBook } from "./file.js";
import { drawDivider, drawPart, drawProse, type Page } from "./parts.js";

const MAX_ORNAMENT_CELLS = 7;

/** The title page and, on its back, the copyright page. */
export function drawTitlePages(book: TitledBook, chapters: readonly Chapter[], format: Format): Page[] {
  const puzzles = chapters.flatMap((chapter) => chapter.puzzles.map(({ study }) => study.chart));
  const names = familyNames(puzzles, format.say).filter((name) => !book.title.includes(name));
  const { subtitle = joinFacts([format.say("print.puzzle-count", { count: puzzles.length }), ...names]) } = book;
  const title = { shapes: drawTitlePage({ ...book, subtitle, puzzles }, format) };
  return [title, ...drawCopyright(book.copyright ?? [], format)].map((page) => ({ ...page, isBare: true }));
}

/** At the foot of its page. */
function drawCopyright(prose: Prose, format: Format): Page[] {
  return flow(drawProse(prose, 0.82 * format.em, format), format.room).map(({ shapes, height }) => ({
    shapes: [place(shapes, 0, format.room.height - height)],
  }));
}

export function drawContents(lines: readonly ContentsLine[], format: Format): Page[] {
  const { room, em, measure } = format;
  const blocks = lines.map((line) => ({ ...drawContentsLine(line, room.width, em, measure), above: 0.9 * em }));
  return drawPart(format.say("print.contents"), blocks, format);
}

export function drawRules(chapters: readonly Chapter[], format: Format): Page[] {
  const { say } = format;
  return byFamily(chapters.flatMap(({ puzzles }) => puzzles.map(({ study }) => study.chart))).flatMap(
    ({ family, puzzles }) =>
      drawPart(say("print.how-to-solve", { name: say(`${family}.title`) }), teach(puzzles, format), format),
  );
}

export function drawOpener(chapter: Chapter, index: number, count: number, format: Format): Page[] {
  const { room, em, measure, say } = format;
  const { title, puzzles, text = [] } = chapter;
  const facts = describe(puzzles, say);
  const range = say("print.puzzle-range", rangeOf(puzzles.map(({ number }) => number)));
  const words = typeset(
    [
      { text: title, ...titleStyle(em), maxLines: 4, gap: 0.6 * em },
      { text: range, size: 1.1 * em, anchor: "middle", gap: 0.2 * em },
      { text: facts === title ? "" : facts, size: 0.95 * em, paint: "muted", anchor: "middle", gap: 1.5 * em },
    ],
    room.width,
    measure,
  );
  const heading = stack([drawOrnament(chapter, index, count, 2.4 * em), words], 2.5 * em);
  return drawDivider(`${index + 1}. ${title}`, heading, text, format);
}

/** The hints and the answers begin overleaf from their heading, so that none of them faces a puzzle. */
export function drawBackOpener(title: string, text: Prose, format: Format): Page[] {
  const { room, em, measure } = format;
  const heading = typeset([{ ...titleStyle(em), text: title, gap: 2 * em }], room.width, measure);
  return drawDivider(title, heading, text, format);
}

function titleStyle(em: number): TextStyle {
  return { size: 2.3 * em, display: true, anchor: "middle" };
}

/** A cell for each chapter, with this one's number as an island in the sea. */
function drawOrnament({ puzzles }: Chapter, index: number, count: number, cell: number): Scene {
  const [width, col] = count <= MAX_ORNAMENT_CELLS ? [count, index] : [3, 1];
  const clues = [{ type: "number", row: 0, col, value: index + 1 }] as const;
  const marks = [`${"#".repeat(col)}.`.padEnd(width, "#")];
  return printBoard({ puzzle: { family: puzzles[0].study.chart.family, width, height: 1, clues }, marks }, cell);
}
