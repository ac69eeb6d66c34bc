/** How another tool writes a family's clues. */
export interface Spelling {
  /** Their symbol for each of our tokens that holds no number. A token left out cannot be written. */
  readonly symbols: Readonly<Record<string, string>>;
  /** What stands before a decimal number. */
  readonly numberPrefix: string;
}

/** A number in a URL: the prefix, then `digits` hex digits that are added to `base`. */
export interface NumberForm {
  readonly prefix: string;
  readonly digits: number;
  readonly base: number;
}

/** How a puzz.link-style URL names a family and packs its clues. */
export interface UrlForm {
  readonly genre: string;
  /** The `v:` label that tells this family from the genre it borrows. The site cannot check such a chart. */
  readonly variant?: string;
  /** The character for each of our tokens that holds no number. */
  readonly symbols: Readonly<Record<string, string>>;
  /** Shortest first. */
  readonly numberForms: readonly NumberForm[];
  /** The letter for a gap of one cell. The letters after it, up to `z`, are longer gaps. */
  readonly firstGap: string;
  /** How many cells a character with no meaning takes up. */
  readonly junkWidth: 0 | 1;
}

export interface Pzprv3Form extends Spelling {
  /** The mark on a cell that is known to be land. */
  readonly land: string;
}

export interface JankoForm extends Spelling {
  /** The value of the `puzzle` header. */
  readonly puzzle: string;
}

/** What the readers and writers need to know of a family. */
export interface Exchange {
  /** Finds the family's name, and no other family's, in a title. */
  readonly namedBy: RegExp;
  /** Finds the family's name where it cannot be a word in passing, in lines of tags, title and rules. */
  readonly exactName: RegExp;
  /** A smaller number rules the family out, where an input names none. */
  readonly smallestNumber: number;
  /** Whether two numbers may stand side by side in a chart that has a solution. */
  readonly numbersMayTouch?: boolean;
  readonly url: UrlForm;
  /** Absent when the format has no genre for the family. */
  readonly pzprv3?: Pzprv3Form;
  readonly janko: JankoForm;
  /** Its own rules, as a Penpa+ link states them. A link that we wrote is known by these words, so they never change. */
  readonly penpaRules: readonly string[];
}

/** The forms for 0 to 255, which every genre has. */
export const SHORT_NUMBER_FORMS: readonly NumberForm[] = [
  { prefix: "", digits: 1, base: 0 },
  { prefix: "-", digits: 2, base: 0 },
];

export const ALL_NUMBER_FORMS: readonly NumberForm[] = [
  ...SHORT_NUMBER_FORMS,
  { prefix: "+", digits: 3, base: 0 },
  { prefix: "=", digits: 3, base: 4096 },
  { prefix: "@", digits: 3, base: 8192 },
  { prefix: "*", digits: 4, base: 12240 },
  { prefix: "$", digits: 5, base: 77776 },
];
