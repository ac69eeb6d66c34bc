import { LAND, SEA } from "../../model/chart.js";
import { BARRED_TOKEN, SITE_TOKEN } from "../../model/options.js";
import { EMPTY_TOKEN } from "../../model/tokens.js";

/** The cells of one kind of grid, in all the ways that people write them. */
export interface Alphabet {
  /** The standard token for a cell's text, if it has one. */
  tokenFor(text: string): string | undefined;
  /** Finishes the sentence "... is not". */
  readonly expected: string;
}

function spellings(table: Readonly<Record<string, string>>): Map<string, string> {
  return new Map(Object.entries(table).flatMap(([token, ways]) => [...ways].map((way) => [way, token] as const)));
}

export const LETTER = /^[a-z]$/i;

const BLANKS = ".-_·・･•–—−";

const CLUE_SPELLINGS = spellings({
  [EMPTY_TOKEN]: BLANKS,
  "?": "?",
  o: "oO○◯〇",
  "^": "^↑nN",
  ">": ">→eE",
  v: "vV↓sS",
  "<": "<←wW",
});

const SEA_SIGNS = "#xX■█";

const ENDING_SPELLINGS = spellings({ [SEA]: SEA_SIGNS, [LAND]: `${BLANKS}+□` });

const BARE_CLUES: Alphabet = {
  tokenFor(text) {
    const known = CLUE_SPELLINGS.get(text);
    if (known) return known;
    // A spreadsheet may give a whole number decimal places or an exponent.
    const plain = /^\d(?:\.\d+)?E\+0\d$/.test(text) ? `${Number(text)}` : text;
    const match = /^([oO○◯〇]?)([1-9]\d{0,8}|0)(?:[.,]0+)?$/.exec(plain);
    return match ? `${match[1] && "o"}${match[2]}` : undefined;
  },
  expected: "a clue. A cell holds a number, ?, o, o with a number, an arrow (^ > v <) or . for nothing",
};

/** A grid of clues may have its solution shaded in. */
export const CLUES: Alphabet = {
  ...BARE_CLUES,
  tokenFor: (text) => (text.length === 1 && SEA_SIGNS.includes(text) ? SEA : BARE_CLUES.tokenFor(text)),
};

/** For grids that keep every cell to one character: A is 10, B is 11, and so on. */
export const LETTERED_CLUES: Alphabet = {
  tokenFor: (text) => (LETTER.test(text) ? `${Number.parseInt(text, 36)}` : CLUES.tokenFor(text)),
  expected: "a clue. A cell holds a number, a letter for 10 and up, ? or . for nothing",
};

export const SITES: Alphabet = {
  tokenFor: (text) => (text === SITE_TOKEN || text === BARRED_TOKEN ? text : BARE_CLUES.tokenFor(text)),
  expected: `${CLUES.expected}; * asks for a clue, and ! for none`,
};

export const ENDING: Alphabet = {
  tokenFor: (text) => ENDING_SPELLINGS.get(text),
  expected: "part of an ending, which has # for sea and . for land",
};
