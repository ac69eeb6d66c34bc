import { type Exchange, SHORT_NUMBER_FORMS } from "../../model/exchange.js";

export const exchange: Exchange = {
  namedBy: /\bsashikabe\b/i,
  exactName: /\bsashikabe\b/i,
  smallestNumber: 3,
  url: {
    genre: "sashikabe",
    symbols: { o: ".", "^": "g", v: "h", "<": "i", ">": "j", "?": "@" },
    numberForms: SHORT_NUMBER_FORMS,
    firstGap: "k",
    junkWidth: 1,
  },
  pzprv3: { symbols: { o: "o", "^": "1", v: "2", "<": "3", ">": "4", "?": "-" }, numberPrefix: "o", land: "_" },
  janko: { puzzle: "sashikabe", symbols: { o: "0", "^": "n", ">": "e", v: "s", "<": "w" }, numberPrefix: "" },
  penpaRules: [
    "Make every cell land or sea. Cells with a clue are land.",
    "Each island is an L, one cell wide: a bend and two straight arms. An island may have no clue, one or several.",
    "A circle is a bend, and a number in it is the island's area. An arrow is the tip of an arm and points to the bend.",
  ],
};
