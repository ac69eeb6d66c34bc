import type { FamilyId } from "../../model/chart.js";
import type { Catalogue } from "../../model/message.js";
import { nurikabe, nurikabeTechniques, pairs, pairsTechniques } from "./areas.js";
import { by, counted, type TechniqueTexts } from "./parts.js";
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

function keyed(family: FamilyId, sentences: Catalogue, techniques: TechniqueTexts): Catalogue {
  const texts = Object.entries({ ...techniques, ...LAST_RESORTS }).flatMap(([id, [name, about]]) => [
    [`name.${id}`, name],
    [`about.${id}`, about],
  ]);
  return Object.fromEntries([...Object.entries(sentences), ...texts].map(([key, text]) => [`${family}.${key}`, text]));
}

/** Each family has keys of its own, so that a language can word each game as its players do. */
export const en: Catalogue = {
  routine: `${counted("steps", "routine move")} ${by("steps", "settles", "settle")} ${counted("cells", "cell")}.`,
  "left-out": `Only the first {shown} of {all} {kind, select, key {key steps} other {steps}} are drawn.`,
  ...keyed("nurikabe", nurikabe, nurikabeTechniques),
  ...keyed("pairs", pairs, pairsTechniques),
  ...keyed("sashikabe", sashikabe, sashikabeTechniques),
};
