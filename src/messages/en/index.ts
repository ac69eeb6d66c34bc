import type { Catalogue } from "../../model/message.js";
import { by, keyed, type TechniqueTexts } from "../parts.js";
import { nurikabe, nurikabeTechniques, pairs, pairsTechniques } from "./areas.js";
import { counted } from "./phrases.js";
import { print } from "./print.js";
import { sashikabe, sashikabeTechniques } from "./sashikabe.js";

const LAST_RESORTS: TechniqueTexts = {
  "what-if": [
    "A short what-if",
    "An assumption about a cell is wrong if at most 3 easy or medium steps then break a rule.",
  ],
  "long-what-if": [
    "A long what-if",
    "An assumption about a cell is wrong if easy and medium steps, however many, end in a broken rule.",
  ],
  "deep-what-if": [
    "A what-if with hard steps",
    "A long what-if that also lists shapes wherever the easier steps run out.",
  ],
  search: ["Deeper search", "When nothing else helps, the most enclosed open cell is taken from a complete search."],
};

export const en: Catalogue = {
  language: "en",
  "rests-on": "rests on",
  "hint.area": "Look at the cells from {from} to {to}.",
  "hint.row": "Look at row {row}.",
  "hint.technique": "{name}: {about}",
  "hint.wrong": "One of your marks there is wrong.",
  "hint.aside": `Set aside ${by("count", "the faint mark. It is", "the {count} faint marks. They are")} right, but this step comes first.`,
  routine: `${counted("steps", "routine move")} ${by("steps", "settles", "settle")} ${counted("cells", "cell")}.`,
  "left-out": `Only the first {shown} of {all} {kind, select, key {key steps} other {steps}} are drawn.`,
  ...print,
  ...keyed("nurikabe", nurikabe, { ...nurikabeTechniques, ...LAST_RESORTS }),
  ...keyed("pairs", pairs, { ...pairsTechniques, ...LAST_RESORTS }),
  ...keyed("sashikabe", sashikabe, { ...sashikabeTechniques, ...LAST_RESORTS }),
};
