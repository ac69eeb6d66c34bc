import type { Size } from "../../model/chart.js";
import { sizeOfPaper } from "../choices.js";
import { type Format, formatOf, HAIRLINE, type Print, warnOfSmallCells } from "../print.js";
import type { Measure } from "../typeset.js";
import { drawAnswers } from "./answers.js";
import { contentsOf, frame, type Margins, marginsOf, roomOf, withBlanks } from "./binding.js";
import { arrange, type Chapter, type Sourced } from "./chapters.js";
import type { Book } from "./file.js";
import { drawContents, drawIntroduction, drawOpener, drawRules, drawTitlePages } from "./front.js";
import { drawPart, type Page, type PuzzleBlock, subheading } from "./parts.js";
import { gutterFor, THINNEST_LINE, warnOfBrokenRules } from "./printers.js";
import { drawPuzzles, type Fitted, fitPuzzles } from "./puzzles.js";

type TitledBook = Book & { readonly title: string };

export function layOutBook(charts: readonly Sourced[], book: TitledBook, measure: Measure): Print {
  const { title, author, bound } = book;
  const paper = sizeOfPaper(book.paper ?? "a4");
  const { chapters, warnings } = arrange(charts, book);
  const { pages, puzzles, margins, format } = fitGutter(
    chapters,
    book,
    paper,
    measure,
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
    warnings: [...warnings, ...warnOfSmallCells(cells, "puzzle"), ...(bound ? warnOfBrokenRules(framed) : [])],
  };
}

/** A thicker book needs a wider gutter, which can make it thicker still. */
function fitGutter(
  chapters: readonly Chapter[],
  book: TitledBook,
  paper: Size,
  measure: Measure,
  gutter?: number,
): Draft {
  const margins = marginsOf(paper, gutter);
  const format = formatOf(roomOf(paper, margins), measure);
  const fitted = chapters.map((chapter) => fitPuzzles(chapter, format));
  const pages = drawPages(chapters, fitted, book, format);
  const needed = gutterFor(pages.length);
  if (gutter !== undefined && needed > gutter) return fitGutter(chapters, book, paper, measure, needed);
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
  const titlePages = drawTitlePages(book, chapters, format);
  const body = [
    ...drawIntroduction(introduction, format),
    ...drawRules(chapters, format),
    ...chapters.flatMap((chapter, index) => [
      ...drawOpener(chapter, index, chapters.length, format),
      ...drawPuzzles(fitted[index], chapter.title, format),
      ...(answers === "chapter"
        ? drawPart("Answers", drawAnswers(chapter, format), format, "answer").map((page) => ({
            ...page,
            label: undefined,
          }))
        : []),
    ]),
    ...(answers === "back" ? drawBackPart("Answers", "answer", chapters, drawAnswers, format) : []),
  ];
  const bind = (contents: readonly Page[]): Page[] =>
    (book.bound ? withBlanks : Array.from<Page>)([...titlePages, ...contents, ...body]);
  // The contents take the same room whatever their numbers, so a first setting shows where everything falls.
  const trial = bind(drawContents(contentsOf(body), format));
  return bind(drawContents(contentsOf(trial), format));
}

function drawBackPart(
  title: string,
  kind: "hint" | "answer",
  chapters: readonly Chapter[],
  draw: (chapter: Chapter, format: Format) => PuzzleBlock[],
  format: Format,
): Page[] {
  const blocks = chapters.flatMap((chapter) => {
    const own = draw(chapter, format);
    return own.length > 0 && chapters.length > 1 ? [subheading(chapter.title, format), ...own] : own;
  });
  if (blocks.length === 0) return [];
  return drawPart(title, blocks, format, kind).map((page, index) => ({ ...page, opensOnRight: index === 0 }));
}
