import { dirname, resolve } from "node:path";
import type { Study } from "../chart/study.js";
import type { Pack } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { showsSteps, type View } from "../model/view.js";
import { layOutBook } from "../render/book/book.js";
import { type Book, type BookChapter, validateBook } from "../render/book/file.js";
import { layOutBooklet } from "../render/booklet.js";
import { MAX_PER_PAGE, type Paper, sizeOfPaper } from "../render/choices.js";
import type { Print } from "../render/print.js";
import { type Fonts, loadBookFonts, PLAIN_FONTS } from "./fonts.js";
import { readDocument } from "./library.js";
import { printToPdf } from "./pdf.js";

const UNTITLED = "Island puzzles";

export interface PrintOptions {
  /** A book file's path, or what one holds. The other options override it. */
  readonly book?: string | Book;
  /** Make a book's interior for print on demand. */
  readonly bound?: boolean;
  readonly paper?: Paper;
  readonly perPage?: number;
  readonly title?: string;
  readonly author?: string;
}

/** What makes one PDF. */
export interface Printer {
  /** The view for which the charts must be studied. */
  readonly show: View;
  /** `packs` gives the pack that each study's chart came from, if any. */
  print(studies: readonly Study[], packs: Packs): Promise<{ bytes: Uint8Array; warnings: string[] }>;
}

type Packs = readonly (Pack | undefined)[];

/** Reads and checks the options, the book file and its fonts, so that a fault in them costs no solving. */
export function openPrinter(options: PrintOptions, show: View): Printer {
  const { paper = "a4", perPage } = options;
  sizeOfPaper(paper);
  if (perPage !== undefined && !(Number.isInteger(perPage) && perPage >= 1 && perPage <= MAX_PER_PAGE)) {
    throw new SkerryError("bad-option", `A page holds from 1 to ${MAX_PER_PAGE} charts, not ${perPage}.`);
  }
  return options.book === undefined && !options.bound ? bookletPrinter(options, show) : bookPrinter(options, show);
}

function bookletPrinter({ paper = "a4", perPage, ...options }: PrintOptions, view: View): Printer {
  return {
    show: view,
    print(studies, packs) {
      const isMixed = new Set(packs).size > 1;
      const entries = studies.map((study, index) => ({ study, section: sectionOf(study, packs[index], isMixed) }));
      const [only] = isMixed ? [] : packs;
      const lone = studies.length === 1 ? studies[0].chart : undefined;
      const title = options.title ?? only?.title ?? lone?.title ?? UNTITLED;
      const author = options.author ?? only?.author ?? lone?.author;
      const { measure } = PLAIN_FONTS;
      return finish(layOutBooklet(entries, { title, author, paper, perPage, view, measure }), PLAIN_FONTS);
    },
  };
}

function sectionOf({ chart: { shelf } }: Study, pack: Pack | undefined, namePack: boolean): string | undefined {
  const shelfTitle = pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title ?? shelf;
  return [namePack && pack?.title, shelfTitle].filter(Boolean).join(": ") || undefined;
}

function bookPrinter(options: PrintOptions, view: View): Printer {
  if (view === "solution") throw new SkerryError("conflicting-options", "A book cannot show only the solutions.");
  if (view === "forced") throw new SkerryError("conflicting-options", "A book cannot show forced cells.");
  const book = overridden(readBook(options.book), options, view);
  const fonts = loadBookFonts(book.fonts);
  const hasHints = [book, ...listedChapters(book)].some(({ hints }) => hints);
  return {
    show: showsSteps(view) ? view : hasHints ? "key-steps" : "both",
    print(studies, packs) {
      const [only] = new Set(packs).size > 1 ? [] : packs;
      // A pack that was never given a title has its id for one.
      const { title = only && only.title !== only.id ? only.title : UNTITLED, author = only?.author } = book;
      const charts = studies.map((study, index) => ({ study, pack: packs[index] }));
      return finish(layOutBook(charts, { ...book, title, author }, fonts.measure), fonts);
    },
  };
}

function readBook(book: string | Book = { format: "skerry-book", version: 1 }): Book {
  if (typeof book !== "string") return validateBook(book);
  const read = readDocument(book, validateBook);
  const fonts = Object.entries(read.fonts ?? {}).map(([role, path]) => [role, resolve(dirname(book), path)]);
  return { ...read, fonts: Object.fromEntries(fonts) };
}

function listedChapters({ chapters }: Book): readonly BookChapter[] {
  return typeof chapters === "object" ? chapters : [];
}

function overridden(book: Book, options: PrintOptions, view: View): Book {
  const { title = book.title, author = book.author, paper = book.paper, bound = book.bound, perPage } = options;
  const everywhere = { ...(perPage && { perPage }), ...(showsSteps(view) && { hints: Infinity }) };
  const listed = listedChapters(book).map((chapter) => ({ ...chapter, ...everywhere }));
  const chapters = listed.length > 0 ? listed : book.chapters;
  const answers = view === "chart" ? "none" : book.answers;
  return { ...book, ...everywhere, title, author, paper, bound, chapters, answers };
}

async function finish(print: Print, fonts: Fonts): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const bytes = await printToPdf(print, fonts);
  return { bytes, warnings: [...print.warnings, ...fonts.warnOfMissingGlyphs(print.pages)] };
}
