// Model-made.

import type { Catalogue } from "../../model/message.js";
import { by, choose, keyed, type TechniqueTexts } from "../parts.js";
import { nurikabe, nurikabeTechniques, pairs, pairsTechniques } from "./areas.js";
import { print } from "./print.js";
import { sashikabe, sashikabeTechniques } from "./sashikabe.js";

const LAST_RESORTS: TechniqueTexts = {
  "what-if": [
    "Kurzer Widerspruch",
    "Eine Annahme über ein Feld ist falsch, wenn danach höchstens 3 leichte oder mittlere Schritte eine Regel verletzen.",
  ],
  "long-what-if": [
    "Langer Widerspruch",
    "Eine Annahme über ein Feld ist falsch, wenn beliebig viele leichte und mittlere Schritte zu einem Regelverstoß führen.",
  ],
  "deep-what-if": [
    "Widerspruch mit schweren Schritten",
    "Ein langer Widerspruch, der auch Formen aufzählt, wo die leichteren Schritte nicht weiterhelfen.",
  ],
  search: [
    "Tiefere Suche",
    "Hilft nichts anderes, wird das am engsten umschlossene freie Feld einer vollständigen Suche entnommen.",
  ],
};

export const de: Catalogue = {
  language: "de",
  "rests-on": "beruht auf",
  "hint.area": "Sieh dir die Felder von {from} bis {to} an.",
  "hint.row": "Sieh dir Zeile {row} an.",
  "hint.technique": "{name} – {about}",
  "hint.wrong": "Eine deiner Markierungen dort ist falsch.",
  "hint.aside": `Denk dir ${by("count", "die blasse Markierung weg. Sie stimmt", "die {count} blassen Markierungen weg. Sie stimmen")}, aber dieser Schritt kommt zuerst.`,
  routine: `${by("steps", "Ein Routineschritt bestimmt", "{steps} Routineschritte bestimmen")} ${by("cells", "ein Feld", "{cells} Felder")}.`,
  "left-out": `Nur die ersten {shown} von {all} ${choose("kind", { key: "Schlüsselschritten", other: "Schritten" })} sind abgebildet.`,
  ...print,
  ...keyed("nurikabe", nurikabe, { ...nurikabeTechniques, ...LAST_RESORTS }),
  ...keyed("pairs", pairs, { ...pairsTechniques, ...LAST_RESORTS }),
  ...keyed("sashikabe", sashikabe, { ...sashikabeTechniques, ...LAST_RESORTS }),
};
