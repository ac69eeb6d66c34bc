import { ALL_NUMBER_FORMS, type Exchange } from "../../model/exchange.js";

export const exchange: Exchange = {
  // Other puzzles borrow the name, as in "Pairs Nurikabe" and "Nurikabe (Pairs)".
  namedBy: /^(?!.*\bpairs\b).*(?:\bnurikabe\b|\bisland sea\b|ぬりかべ)/is,
  exactName: /\bnurikabe\b|\bisland sea\b|ぬりかべ/i,
  smallestNumber: 1,
  url: { genre: "nurikabe", symbols: { "?": "." }, numberForms: ALL_NUMBER_FORMS, firstGap: "g", junkWidth: 0 },
  pzprv3: { symbols: { "?": "-" }, numberPrefix: "", land: "+" },
  janko: { puzzle: "nurikabe", symbols: { "?": "?" }, numberPrefix: "" },
  penpaRules: [
    "Make every cell land or sea. Cells with a clue are land.",
    "Each island holds one number, which is its area. A question mark stands for any number.",
  ],
};
