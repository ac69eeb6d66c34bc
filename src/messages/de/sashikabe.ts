import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { LATER, rules, TALLY, VERDICT, WAYS } from "./phrases.js";

/** "der Pfeil in r1c1", with the three genders' articles in the case that is wanted. */
function group(masculine: string, feminine: string, neuter: string): string {
  const forms = {
    none: `${feminine} Insel`,
    many: `${feminine} Insel`,
    unknown: `${neuter} ?`,
    arrow: `${masculine} Pfeil`,
    circle: `${masculine} Kreis`,
    other: `${feminine} eingekreiste {islandClue}`,
  };
  return `${choose("islandClue", forms)} in {island}`;
}

const island = group("der", "die", "das");
const Island = group("Der", "Die", "Das");
const isWall = `${by("seaCount", "ist das Feld", "sind die Felder")} Mauer`;
const anyOfThem = by("seaCount", "{sea}", "eines der Felder {sea}");
const settled = landAndSea(
  `{land} ${by("landCount", "ist ein Inselfeld", "sind Inselfelder")}`,
  ", und ",
  `{sea} ${by("seaCount", "ist", "sind")} Mauer`,
);
const arm = choose("way", { up: "senkrechten", down: "senkrechten", other: "waagerechten" });
const direction = `nach ${choose("way", { up: "oben", down: "unten", left: "links", other: "rechts" })}`;
const takes = (role: string, subject = ""): string =>
  choose(`${role}End`, {
    stopped: `wächst ${subject}nicht weiter`,
    finished: `nimmt ${subject}{${role}} und endet dort`,
    other: `nimmt ${subject}{${role}}`,
  });
const way = choose("kind", {
  sea: "Die Mauer läuft durch {cells}",
  land: `Das L ${takes("cells")}`,
  other: `Ein L ${takes("cells")}`,
});
const middle = choose("middleKind", {
  land: ` Dann ${takes("middle", "die Insel in {middleAt} ")}.`,
  square: ` Gegen einen Block in {middleAt} ${takes("middle", "dann ein anderes L ")}.`,
  other: "",
});
const fits = `${Island} hat ${WAYS}, zu einem L zu gehören. ${TALLY} ${settled}.`;

export const sashikabe: Record<string, string> = {
  title: "Sashikabe",
  ...rules("die Mauer", "Die Mauer", "Block", {
    "rule.shape":
      "Jede Insel ist ein L, ein Feld breit: ein Knick und zwei gerade Schenkel, jeder mindestens ein Feld lang. Sie kann eine, mehrere oder keine Vorgabe enthalten.",
    "rule.circle": "Ein leerer Kreis ist der Knick eines beliebig großen L.",
    "rule.number": "Eine eingekreiste Zahl ist der Knick eines L und gibt an, aus wie vielen Feldern es besteht.",
    "rule.arrow": "Ein Pfeil ist das Ende eines Schenkels und zeigt an ihm entlang zum Knick.",
    "rule.unknown": "Ein Fragezeichen besagt nur, dass sein Feld Land ist.",
  }),
  "word.sea": "Mauer",
  "word.land": "Insel",

  "arrow-tip": "Der Pfeil in {arrow} ist das Ende eines Schenkels, also liegt hinter und neben ihm Mauer: {sea}.",
  "arrow-step": "Der Pfeil in {arrow} zeigt an seinem Schenkel entlang, also gehört {land} dazu.",
  "bend-arm": `Der Kreis in {circle} braucht einen ${arm} Schenkel, und ${direction} geht es nicht. Also nimmt er {land}.`,
  "bend-arm.taken": `Der Kreis in {circle} hat seinen ${arm} Schenkel schon, ${direction}. Also ist {sea} Mauer.`,
  "finished-l": "Das L in {circle} hat alle {size} Felder, also liegt ringsum Mauer: {sea}.",
  "no-branch": `Nähme ${island} ${anyOfThem}, wäre die Insel verzweigt, zu breit oder zweimal geknickt. Also ${isWall}.`,
  "clue-clash": `Kein L, das ${anyOfThem} enthält, passt ${by("clueCount", "zur Vorgabe", "zu den Vorgaben")} in {clues}. Also ${isWall}.`,
  "l-exit": `${Island} ist noch kein ganzes L und hat nur einen Ausgang. Also gehört {land} dazu.`,
  "avoid-pool":
    "Drei Felder des Quadrats {square} sind Mauer. Ein viertes ergäbe einen Block, also ist {land} ein Inselfeld.",
  "sea-exit":
    "Die Mauer in {water} muss mit dem Rest zusammenhängen, und der einzige Ausgang ist {sea}. Also ist das Mauer.",
  "walled-cell": "Die Mauer schließt {sea} ein, und ein einzelnes Feld ist kein L. Also ist das Feld Mauer.",
  "sea-pocket": "Eine Insel in {sea} würde die Mauer in {water} in einer Nische einschließen, also ist das Feld Mauer.",

  "arm-length": fits,
  "no-l-fits": "Kein L, das zu den Markierungen und Vorgaben passt, kann {sea} bedecken. Also ist das Feld Mauer.",
  landlocked: `Die Inseln schneiden {land} von der Mauer ab, also ${by("landCount", "ist das ein Inselfeld", "sind das Inselfelder")}.`,
  "edge-to-edge":
    "Eine Insel in {sea} würde eine Inselkette von Rand zu Rand schließen und die Mauer in {water} abschneiden. Also ist das Feld Mauer.",
  "sea-cut": "Eine Insel in {sea} würde die Mauer in {water} vom Rest abschneiden, also ist das Feld Mauer.",

  "unmarked-island": `Keine Vorgabe erreicht das Quadrat {square}, also muss dort ein L ohne Vorgabe einen Block verhindern. Dafür gibt es ${WAYS}. ${TALLY} ${settled}.`,
  "every-l": fits,
  "pool-l": `Ein L muss einen Block in {square} verhindern. Dafür gibt es ${WAYS}. ${TALLY} ${settled}.`,
  "sea-sparing-l": fits,
  "cases.land": `${Island} muss weiterwachsen und hat dafür ${WAYS}. ${TALLY} ${settled}.`,
  "cases.sea": `Die Mauer in {water} muss weiterlaufen und hat dafür ${WAYS}. ${TALLY} ${settled}.`,
  "cases.square": `Ein L muss einen Block in {square} verhindern. Dafür gibt es ${WAYS}. ${TALLY} ${settled}.`,
  "cases.cell": `${by("cases", "Eine Insel in {cell} würde eine Regel verletzen", "Ein L könnte {cell} auf {cases} Arten nehmen, und jede scheitert")}. Also ist das Feld Mauer.`,
  "what-if": `Angenommen, ${landAndSea("{land} wäre Mauer", "", "{sea} wäre ein Inselfeld")}. Das führt ${LATER} zu einem Widerspruch. Also gilt: ${settled}.`,
  search: `Eine vollständige Suche, die keine Begründung liefert, ergibt: ${settled}.`,

  "case.shape": `${ifAny("count", "Das L nimmt {cells} und endet dort", "Das L bleibt, wie es ist")}.${VERDICT}`,
  "case.bend": `Das L ${ifAny("count", "nimmt {cells}", "behält seinen Knick")}, und seine Schenkel können weiterlaufen.`,
  "case.way": `${way}.${VERDICT}`,
  "case.way.land": `${way}.${middle} Dann ${takes("next", `${island} `)}.${VERDICT}`,
  "case.way.sea": `${way}.${middle} Dann läuft die Mauer in {water} über {next} weiter.${VERDICT}`,
  "case.way.square": `${way}.${middle} Gegen einen Block in {square} ${takes("next", "dann ein anderes L ")}.${VERDICT}`,

  "fault.pool": "Das Quadrat {square} ist ganz Mauer und damit ein Block.",
  "fault.unstoppable-pool": "Kein L kann {cells} bedecken, also wird das Quadrat {square} ein Block.",
  "fault.split-sea": "Die Mauer in {water} ist vom Rest abgeschnitten.",
  "fault.not-an-l": `${Island} ist verzweigt, zu breit oder zweimal geknickt.`,
  "fault.contradicted-clue": "Die Insel in {island} kann kein L mehr werden, das zu ihren Vorgaben passt.",
  "fault.blocked-clue": `${Island} hat keinen Platz für einen Schenkel.`,
  "fault.walled-in": `${Island} ist eingeschlossen, bevor das L fertig ist.`,
  "fault.no-l-fits": `${Island} passt in kein L.`,
  "fault.clue-in-sea": "Die Vorgabe in {cell} ist als Mauer markiert, aber Vorgaben stehen immer auf einer Insel.",

  correction: `Die Markierung in {land}{sea} ist falsch: Das Feld ist ${landAndSea("ein Inselfeld, keine Mauer", "", "Mauer, kein Inselfeld")}.`,
};

const AGREE = "stimmen in einem Feld überein";

export const sashikabeTechniques: TechniqueTexts = {
  "arrow-tip": [
    "Rund um den Pfeil",
    "Ein Pfeil ist das Ende eines Schenkels, also sind die Felder hinter und neben ihm Mauer.",
  ],
  "arrow-step": ["Erster Schritt des Pfeils", "Das Feld, auf das ein Pfeil zeigt, gehört zu seinem Schenkel."],
  "bend-arm": [
    "Knick mit nur einer Richtung",
    "Von zwei gegenüberliegenden Nachbarfeldern eines Kreises gehört genau eines zu einem Schenkel.",
  ],
  "finished-l": ["Fertiges L", "Um ein L, das so viele Felder hat, wie sein Kreis angibt, liegt ringsum Mauer."],
  "no-branch": [
    "Weder verzweigt noch breit",
    "Ein Feld, das einer Insel einen Abzweig, ein 2x2-Quadrat oder einen zweiten Knick gäbe, ist Mauer.",
  ],
  "clue-clash": [
    "Feld gegen eine Vorgabe",
    "Ein Feld ist Mauer, wenn es den Knick vom Kreis rücken, eine Zahl überschreiten oder unvereinbare Vorgaben verbinden würde.",
  ],
  "l-exit": [
    "Einziger Ausgang eines L",
    "Eine Insel, die noch kein ganzes L ist und nur ein freies Nachbarfeld hat, nimmt dieses Feld.",
  ],
  "avoid-pool": ["Block vermeiden", "Sind drei Felder eines 2x2-Quadrats Mauer, so ist das vierte ein Inselfeld."],
  "sea-exit": [
    "Einziger Ausgang der Mauer",
    "Ein Mauerstück mit nur einem freien Nachbarfeld läuft durch dieses Feld weiter.",
  ],
  "walled-cell": [
    "Eingeschlossenes Feld",
    "Ein Feld mit Mauer auf allen Seiten ist Mauer, eines mit Inseln auf allen Seiten nicht.",
  ],
  "sea-pocket": ["Nische", "Der einzige Ausgang einer kleinen Nische, in der Mauer liegt, ist Mauer."],
  "arm-length": [
    "Mindestlänge eines Schenkels",
    "Von einem bekannten Knick oder Pfeil aus reicht ein Schenkel so weit, wie die Zahl und der Platz für den anderen es verlangen.",
  ],
  "no-l-fits": [
    "Feld, auf das kein L passt",
    "Ein Feld, das bei diesen Markierungen und Vorgaben kein L bedecken kann, ist Mauer.",
  ],
  landlocked: ["Für die Mauer unerreichbar", "Ein Feld, das Inseln von der Mauer abschneiden, ist ein Inselfeld."],
  "edge-to-edge": [
    "Inseln von Rand zu Rand",
    "Ein Feld ist Mauer, wenn eine Insel dort eine Kette von Rand zu Rand mit Mauer auf beiden Seiten schließen würde.",
  ],
  "sea-cut": ["Engstelle der Mauer", "Ein Feld, über das jeder Weg zwischen zwei Mauerstücken führt, ist Mauer."],
  "unmarked-island": [
    "Insel ohne Vorgabe",
    `Ein drohender Block, den keine Vorgabe erreicht, braucht ein L ohne Vorgabe. Alle, die passen, ${AGREE}.`,
  ],
  "every-l": ["Was alle L teilen", `Die wenigen L, die zu einer Insel mit unbekanntem Knick passen, ${AGREE}.`],
  "pool-l": [
    "L gegen einen Block",
    `Die wenigen L, die in ein 2x2-Quadrat reichen, das zur Hälfte Mauer ist, ${AGREE}.`,
  ],
  "sea-sparing-l": [
    "L, die die Mauer schonen",
    `Die wenigen L einer Insel, die weder die Mauer teilen noch einen Block hinterlassen, ${AGREE}.`,
  ],
  "wrong-turn": [
    "Falsche Abzweigung",
    "Ein Nachbarfeld einer Insel ist Mauer, wenn es sofort eine andere verdrängen oder einen Block hinterlassen würde.",
  ],
  "next-cells": [
    "Die nächsten Felder eines L",
    `Alle regelgerechten Arten, auf die das L einer Vorgabe seine nächsten Felder nehmen kann, ${AGREE}.`,
  ],
  "who-takes-it": [
    "Wem gehört das Feld?",
    `Alle regelgerechten Arten, auf die Inselfelder ohne Vorgabe ein L werden können, ${AGREE}.`,
  ],
  "who-stops-the-pool": [
    "Wer verhindert den Block?",
    `Alle regelgerechten Arten, ein L in ein Quadrat zu bringen, das zur Hälfte Mauer ist, ${AGREE}.`,
  ],
  "sea-route": [
    "Wenige Auswege der Mauer",
    `Alle regelgerechten Arten, auf die ein eingeengtes Mauerstück weiterlaufen kann, ${AGREE}.`,
  ],
  "no-taker": [
    "Feld ohne Abnehmer",
    "Ein Feld ist Mauer, wenn jede Art, auf die ein L es nehmen könnte, eine Regel verletzt.",
  ],
  "two-islands": [
    "Zwei L zusammen",
    `Ein L scheitert, wenn ein bedrängter Nachbar dann nicht mehr weiterkommt. Die übrigen ${AGREE}.`,
  ],
  "island-and-sea": [
    "L und Mauer daneben",
    `Ein L scheitert, wenn die Mauer daneben dann keinen Ausweg mehr hat. Die übrigen ${AGREE}.`,
  ],
  "island-and-pool": [
    "L und Block daneben",
    `Ein L scheitert, wenn der Block an seinem Rand dann nicht mehr zu verhindern ist. Die übrigen ${AGREE}.`,
  ],
  "knock-on": [
    "Eine Kettenwirkung",
    "Ein L scheitert, wenn jede Form, die dem Nachbarn dann bleibt, an einer dritten Stelle keinen guten Weg lässt. Es sind höchstens 8 Fälle.",
  ],
};
