import { ALL_NUMBER_FORMS, type Exchange } from "../../model/exchange.js";

export const exchange: Exchange = {
  namedBy: /\bpairs\b/i,
  exactName: /\bpairs[ -]nurikabe\b|\bnurikabe[ (,:-]+pairs\b(?! of\b)|^pairs[^\p{L}\n]*$/imu,
  smallestNumber: 1,
  numbersMayTouch: true,
  url: {
    genre: "nurikabe",
    variant: "pairs",
    symbols: { "?": "." },
    numberForms: ALL_NUMBER_FORMS,
    firstGap: "g",
    junkWidth: 0,
  },
  janko: { puzzle: "nurikabe, pairs", symbols: {}, numberPrefix: "" },
  penpaRules: [
    "Make every cell land or sea. Cells with a number, the stones, are land.",
    "Each island holds exactly two stones, and its area, stones included, is their sum.",
  ],
};
