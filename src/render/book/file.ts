import type { FamilyId, Grade } from "../../model/chart.js";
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
  readonly copyright?: Prose;
  readonly introduction?: Prose;
  readonly chapters?: "shelf" | "grade" | "family" | readonly BookChapter[];
  readonly perPage?: number;
  /** How many key steps of each puzzle the hints section shows. */
  readonly hints?: number;
  readonly answers?: "back" | "chapter" | "none";
  readonly fonts?: BookFonts;
}

/** Checks parsed JSON against the book schema; `source` is the file name. */
export function validateBook(json: unknown, source?: string): Book {
  requireValid({ name: "book", format: "skerry-book", version: 1, validate }, json, source);
  const book = json as Book;
  within("In the book", source, () => sizeOfPaper(book.paper ?? "a4"));
  return book;
}
