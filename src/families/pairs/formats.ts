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
};
