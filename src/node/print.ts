import { dirname, resolve } from "node:path";
import type { Study } from "../chart/study.js";
import type { Pack } from "../model/pack.js";
import { SkerryError } from "../model/problem.js";
import { showsSteps, type View } from "../model/view.js";
import { layOutBook } from "../render/book/book.js";
import { type Book, type BookChapter, validateBook } from "../render/book/file.js";
import { layOutBooklet } from "../render/booklet.js";
import { MAX_PER_PAGE, type Paper, sizeOfPaper } from "../render/choices.js";
import { layOutCover, layOutTemplate } from "../render/cover/cover.js";
import { type Lettering, letteringOf, type Print } from "../render/print.js";
import { type Fonts, fontFileOf, loadBookFonts, loadPlainFonts } from "./fonts.js";
import { loadImage } from "./image.js";
import { readDocument } from "./library.js";
import { type LetteringOptions, loadMessages } from "./messages.js";
import { printToPdf } from "./pdf.js";

export interface PrintOptions extends LetteringOptions {
  /** A book file's path, or what one holds. The other options override it. */
  readonly book?: string | Book;
  /** Make a book's interior for print on demand. */
  readonly bound?: boolean;
  readonly paper?: Paper;
  readonly perPage?: number;
  readonly title?: string;
  readonly author?: string;
  /** Also make the cover. The book is then bound. */
  readonly cover?: boolean;
  /** Also make a sheet of the cover's size with guides, to draw one's own over. */
  readonly coverTemplate?: boolean;
}

export interface Printed {
  readonly bytes: Uint8Array;
  readonly cover?: Uint8Array;
  readonly coverTemplate?: Uint8Array;
  readonly warnings: readonly string[];
  /** Why a printer would not take a bound book or its cover. */
  readonly refusals: readonly string[];
}

/** What makes one PDF. */
export interface Printer {
  /** The view for which the charts must be studied. */
  readonly show: View;
  /** The book file, the fonts and the like, which no output may replace. */
  readonly reads: readonly string[];
  /** `packs` gives the pack that each study's chart came from, if any. */
  print(studies: readonly Study[], packs: Packs): Promise<Printed>;
}

type Packs = readonly (Pack | undefined)[];

/** Reads and checks the options, the book file and its fonts, so that a fault in them costs no solving. */
export async function openPrinter(options: PrintOptions, show: View): Promise<Printer> {
  const { paper = "a4", perPage } = options;
  sizeOfPaper(paper);
  if (perPage !== undefined && !(Number.isInteger(perPage) && perPage >= 1 && perPage <= MAX_PER_PAGE)) {
    throw new SkerryError("bad-option", `A page holds from 1 to ${MAX_PER_PAGE} charts, not ${perPage}.`);
  }
  const hasCover = options.cover || options.coverTemplate;
  if (hasCover && options.bound === false)
    throw new SkerryError("conflicting-options", "Only a bound book has a cover.");
  if (hasCover) return bookPrinter({ ...options, bound: true }, show);
  return options.book === undefined && !options.bound ? bookletPrinter(options, show) : bookPrinter(options, show);
}

async function bookletPrinter({ paper = "a4", perPage, ...options }: PrintOptions, view: View): Promise<Printer> {
  const fonts = loadPlainFonts(options.font);
  const lettering = await letteringFor(options, fonts);
  return {
    show: view,
    reads: filesOf(options),
    print(studies, packs) {
      const isMixed = new Set(packs).size > 1;
      const entries = studies.map((study, index) => ({ study, section: sectionOf(study, packs[index], isMixed) }));
      const [only] = isMixed ? [] : packs;
      const lone = studies.length === 1 ? studies[0].chart : undefined;
      const title = options.title ?? only?.title ?? lone?.title ?? lettering.say("print.untitled");
      const author = options.author ?? only?.author ?? lone?.author;
      return finish(layOutBooklet(entries, { title, author, paper, perPage, view, ...lettering }), fonts);
    },
  };
}

function sectionOf({ chart: { shelf } }: Study, pack: Pack | undefined, namePack: boolean): string | undefined {
  const shelfTitle = pack?.promises?.shelves?.find(({ id }) => id === shelf)?.title ?? shelf;
  return [namePack && pack?.title, shelfTitle].filter(Boolean).join(": ") || undefined;
}

async function bookPrinter(options: PrintOptions, view: View): Promise<Printer> {
  if (view === "solution") throw new SkerryError("conflicting-options", "A book cannot show only the solutions.");
  if (view === "forced") throw new SkerryError("conflicting-options", "A book cannot show forced cells.");
  const book = overridden(readBook(options.book), options, view);
  const fonts = loadBookFonts(book.fonts, options.font);
  const lettering = await letteringFor({ ...options, lang: options.lang ?? book.language }, fonts);
  const image = options.cover && book.cover?.image ? loadImage(book.cover.image) : undefined;
  const hasHints = [book, ...listedChapters(book)].some(({ hints }) => hints);
  return {
    show: showsSteps(view) ? view : hasHints ? "key-steps" : "both",
    reads: filesOf(options, book),
    print(studies, packs) {
      const [only] = new Set(packs).size > 1 ? [] : packs;
      // A pack that was never given a title has its id for one.
      const {
        title = only && only.title !== only.id ? only.title : lettering.say("print.untitled"),
        author = only?.author,
      } = book;
      const charts = studies.map((study, index) => ({ study, pack: packs[index] }));
      const titled = { ...book, title, author };
      const interior = layOutBook(charts, titled, lettering);
      const cover = options.cover ? layOutCover(interior, titled, lettering, image) : undefined;
      const template = options.coverTemplate ? layOutTemplate(interior, titled, fonts.measure) : undefined;
      return finish(interior, fonts, cover, template);
    },
  };
}

async function letteringFor(options: LetteringOptions, fonts: Fonts): Promise<Lettering> {
  const messages = await loadMessages(options);
  fonts.requireGlyphsFor(messages);
  return letteringOf(messages, fonts.measure);
}

function filesOf({ book, messages, font }: PrintOptions, { cover, fonts }: Partial<Book> = {}): string[] {
  const paths = [book, messages, font, cover?.image, ...Object.values(fonts ?? {})];
  return paths.filter((path) => typeof path === "string").map(fontFileOf);
}

function readBook(book: string | Book = { format: "skerry-book", version: 1 }): Book {
  if (typeof book !== "string") return validateBook(book);
  const read = readDocument(book, validateBook);
  const fonts = Object.entries(read.fonts ?? {}).map(([role, path]) => [role, resolve(dirname(book), path)]);
  const image = read.cover?.image && resolve(dirname(book), read.cover.image);
  return { ...read, fonts: Object.fromEntries(fonts), cover: { ...read.cover, image } };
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

async function finish(print: Print, fonts: Fonts, cover?: Print, template?: Print): Promise<Printed> {
  const boxes = fonts.warnOfMissingGlyphs([...print.pages, ...(cover?.pages ?? [])]);
  return {
    bytes: await printToPdf(print, fonts),
    ...(cover && { cover: await printToPdf(cover, fonts) }),
    ...(template && { coverTemplate: await printToPdf(template, fonts) }),
    warnings: [...print.warnings, ...(print.refusals ? [] : boxes)],
    refusals: print.refusals ? [...print.refusals, ...(cover?.refusals ?? []), ...boxes] : [],
  };
}
