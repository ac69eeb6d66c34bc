import type { Size } from "../../model/chart.js";
import { sizeOfPaper } from "../choices.js";
import {
  type ContentsLine,
  type Format,
  formatOf,
  HAIRLINE,
  type Lettering,
  type Print,
  warnOfSmallCells,
} from "../print.js";
import { drawAnswers } from "./answers.js";
import { contentsOf, frame, type Margins, marginsOf, roomOf, withBlanks } from "./binding.js";
import { arrange, type Chapter, type Sourced } from "./chapters.js";
import type { Prose, TitledBook } from "./file.js";
import { drawBackOpener, drawContents, drawOpener, drawRules, drawTitlePages } from "./front.js";
import { drawHints } from "./hints.js";
import { drawPart, drawProse, type Help, type Page, type PuzzleBlock, runOn, subheading } from "./parts.js";
import { findRefusals, gutterFor, THINNEST_LINE } from "./printers.js";
import { drawPuzzles, type Fitted, fitPuzzles } from "./puzzles.js";
import { drawTechniques, techniquesIn } from "./techniques.js";

export interface Interior extends Print {
  readonly chapters: readonly Chapter[];
}

export function layOutBook(charts: readonly Sourced[], book: TitledBook, lettering: Lettering): Interior {
  const { title, author, bound } = book;
  const paper = sizeOfPaper(book.paper ?? "a4");
  const { chapters, warnings } = arrange(charts, book, lettering.say);
  const { pages, puzzles, margins, format } = fitGutter(
    chapters,
    book,
    paper,
    lettering,
    bound ? gutterFor(0) : undefined,
  );
  const framed = frame(pages, title, paper, margins, format);
  const cells = puzzles.map(({ number, cell }) => ({ name: `puzzle ${number}`, side: cell }));
  return {
    title,
    author,
    pages: framed,
    bookmarks: bound ? [] : contentsOf(pages),
    thinnestLine: bound ? THINNEST_LINE : HAIRLINE,
    warnings: [...warnings, ...warnOfSmallCells(cells, "puzzle")],
    refusals: bound ? findRefusals(framed, book.stock) : undefined,
    chapters,
  };
}

/** A thicker book needs a wider gutter, which can make it thicker still. */
function fitGutter(
  chapters: readonly Chapter[],
  book: TitledBook,
  paper: Size,
  lettering: Lettering,
  gutter?: number,
): Draft {
  const margins = marginsOf(paper, gutter);
  const format = formatOf(roomOf(paper, margins), lettering);
  const fitted = chapters.map((chapter) => fitPuzzles(chapter, format));
  const pages = drawPages(chapters, fitted, book, format);
  const needed = gutterFor(pages.length);
  if (gutter !== undefined && needed > gutter) return fitGutter(chapters, book, paper, lettering, needed);
  return { pages, puzzles: fitted.flat(), margins, format };
}

interface Draft {
  readonly pages: readonly Page[];
  readonly puzzles: readonly Fitted[];
  readonly margins: Margins;
  readonly format: Format;
}

function drawPages(
  chapters: readonly Chapter[],
  fitted: readonly Fitted[][],
  book: TitledBook,
  format: Format,
): Page[] {
  const { answers = "back", introduction = [] } = book;
  const { say } = format;
  const answersAfter = (chapter: Chapter): Page[] =>
    opening("left", unlisted(drawPart(say("print.answers"), drawAnswers(chapter, format), format, "answer")));
  const titlePages = drawTitlePages(book, chapters, format);
  const body = [
    ...opening("right", drawPart(say("print.introduction"), drawProse(introduction, format.em, format), format)),
    ...drawRules(chapters, format),
    ...chapters.flatMap((chapter, index) => [
      ...drawOpener(chapter, index, chapters.length, format),
      ...drawPuzzles(fitted[index], chapter.title, format),
      ...(answers === "chapter" ? answersAfter(chapter) : []),
    ]),
    ...drawHelp(chapters, format),
    ...(answers === "back"
      ? drawBack(say("print.answers"), "answer", [], byChapter(chapters, drawAnswers, format), format)
      : []),
  ];
  const bind = (lines: readonly ContentsLine[]): Page[] => {
    const pages = [...titlePages, ...opening("right", unlisted(drawContents(lines, format))), ...body];
    return book.bound ? withBlanks(pages) : pages;
  };
  // The contents take the same room whatever their numbers, so a first binding shows where everything falls.
  return bind(contentsOf(bind(contentsOf(body))));
}

/** The hints, and the techniques that they name. */
function drawHelp(chapters: readonly Chapter[], format: Format): Page[] {
  const { say } = format;
  const techniques = techniquesIn(chapters, say);
  const hints = byChapter(chapters, (chapter) => drawHints(chapter, techniques, format), format);
  if (hints.length === 0) return [];
  return [
    ...drawBack(say("print.hints"), "hint", [say("print.hints.key"), say("print.hints.cells")], hints, format),
    ...drawPart(say("print.techniques"), drawTechniques(techniques, format), format),
  ];
}

function byChapter(chapters: readonly Chapter[], draw: typeof drawAnswers, format: Format): PuzzleBlock[] {
  return chapters.flatMap((chapter) => {
    const own = draw(chapter, format);
    return own.length > 0 && chapters.length > 1 ? [subheading(chapter.title, format), ...own] : own;
  });
}

function drawBack(title: string, kind: Help, text: Prose, blocks: readonly PuzzleBlock[], format: Format): Page[] {
  return blocks.length > 0 ? [...drawBackOpener(title, text, format), ...runOn(title, blocks, format, kind)] : [];
}

function opening(side: Page["side"], pages: readonly Page[]): Page[] {
  return pages.map((page, index) => (index === 0 ? { ...page, side } : page));
}

function unlisted(pages: readonly Page[]): Page[] {
  return pages.map((page) => ({ ...page, label: undefined }));
}
