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
};
