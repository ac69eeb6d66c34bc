import type { Language } from "../../messages/languages.js";
import type { FamilyId, Grade } from "../../model/chart.js";
import { SkerryError } from "../../model/problem.js";
import validate from "../../pack/generated/book.js";
import { within } from "../../pack/recipe.js";
import { requireValid } from "../../pack/schema.js";
import { type Paper, sizeOfPaper } from "../choices.js";

/** A paragraph, or a list of them. A line break in one is kept. */
export type Prose = string | readonly string[];

export interface BookChapter {
  readonly title?: string;
  /** For its opening page. */
  readonly text?: Prose;
  readonly shelf?: string;
  readonly grade?: Grade;
  readonly family?: FamilyId;
  readonly perPage?: number;
  readonly hints?: number;
}

/** The paths of TrueType or OpenType files. */
export interface BookFonts {
  readonly text?: string;
  /** Clues, and the numbers of puzzles. */
  readonly bold?: string;
  /** The title and the headings. */
  readonly display?: string;
}

export type Stock = "white" | "cream";

export interface BookCover {
  readonly palette?: "ocean" | "lagoon" | "sunset" | "parchment";
  /** The first line of the back. */
  readonly headline?: string;
  readonly blurb?: Prose;
  /** The number of the puzzle on the back. */
  readonly sample?: number;
  /** The path of a JPEG or a PNG, in place of the front's art. */
  readonly image?: string;
  /** Whether the front gets the title and the author. If not, the image fills it. */
  readonly lettering?: boolean;
}

/** What a book file holds. */
export interface Book {
  readonly format: "skerry-book";
  readonly version: 1;
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly publisher?: string;
  readonly paper?: Paper;
  readonly bound?: boolean;
  readonly stock?: Stock;
  readonly language?: Language;
  readonly copyright?: Prose;
  readonly introduction?: Prose;
  readonly chapters?: "shelf" | "grade" | "family" | readonly BookChapter[];
  readonly perPage?: number;
  /** How many of each puzzle's key steps get a hint. */
  readonly hints?: number;
  readonly answers?: "back" | "chapter" | "none";
  readonly fonts?: BookFonts;
  readonly cover?: BookCover;
}

export type TitledBook = Book & { readonly title: string };

/** Checks parsed JSON against the book schema; `source` is the file name. */
export function validateBook(json: unknown, source?: string): Book {
  requireValid({ name: "book", format: "skerry-book", version: 1, validate }, json, source);
  const book = json as Book;
  within("In the book", source, () => sizeOfPaper(book.paper ?? "a4"));
  if (book.cover?.lettering === false && book.cover.image === undefined) {
    throw new SkerryError("invalid-book", 'In the book, a cover with no "lettering" needs an "image".', { source });
  }
  return book;
}
