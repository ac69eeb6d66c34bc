// Nurikabe and Pairs, whose islands take their area from numbers.

import { by, choose, ifAny, landAndSea, type TechniqueTexts } from "../parts.js";
import { LATER, rules, TALLY, VERDICT, WAYS } from "./phrases.js";

/** "die 4 in r1c1", with the articles of a feminine and of a neuter noun in the case that is wanted. */
function group(role: string, feminine: string, neuter: string): string {
  const forms = {
    none: `${neuter} Land`,
    unknown: `${neuter} ?`,
    many: `${feminine} Insel`,
    pair: `${neuter} Paar`,
    other: `${feminine} {${role}Clue}`,
  };
  return `${choose(`${role}Clue`, forms)} in {${role}}`;
}

const island = group("island", "die", "das");
const Island = group("island", "Die", "Das");
const withPartner = `mit ${group("partner", "der", "dem")}`;
const isLand = `${by("landCount", "ist das Feld", "sind die Felder")} Land`;
const more = `noch ${by("need", "ein Feld", "{need} Felder")}`;
const usesAndBorders = landAndSea("enthält {land}", " und ", "grenzt an {sea}");

/** What a game calls its water, bare and with the article of each case, and what it calls its clues. */
interface Terms {
  readonly sea: string;
  readonly The: string;
  readonly the: string;
  readonly accusative: string;
  readonly dative: string;
  readonly genitive: string;
  readonly noNumber: string;
  readonly numbers: string;
}

const WATER: Terms = {
  sea: "Wasser",
  The: "Das Wasser",
  the: "das Wasser",
  accusative: "das Wasser",
  dative: "vom Wasser",
  genitive: "des Wassers",
  noNumber: "keine Zahl",
  numbers: "Zahlen",
};

const RIVER: Terms = {
  sea: "Fluss",
  The: "Der Fluss",
  the: "der Fluss",
  accusative: "den Fluss",
  dative: "vom Fluss",
  genitive: "des Flusses",
  noNumber: "kein Stein",
  numbers: "Steine",
};

function settledIn({ sea }: Terms): string {
  return landAndSea(
    `{land} ${by("landCount", "ist", "sind")} Land`,
    ", und ",
    `{sea} ${by("seaCount", "ist", "sind")} ${sea}`,
  );
}

function sentencesOf(terms: Terms): Record<string, string> {
  const { sea, The, the, accusative, dative, noNumber } = terms;
  const isSea = `${by("seaCount", "ist das Feld", "sind die Felder")} ${sea}`;
  const settled = settledIn(terms);
  const squares = `${by("squareCount", "einen Teich", "je einen Teich")} in {squares} verhindern`;
  const duties = `${ifAny("strayCount", `das Land in {strays} anbinden${ifAny("squareCount", " und ")}`)}${ifAny("squareCount", squares)}`;
  const takes = (role: string, subject = ""): string =>
    choose(`${role}End`, {
      stopped: `wächst ${subject}nicht weiter`,
      finished: `nimmt ${subject}{${role}} und ist fertig`,
      other: `nimmt ${subject}{${role}}`,
    });
  const way = choose("kind", {
    sea: `${The} fließt durch {cells}`,
    land: `Die Insel ${takes("cells")}`,
    other: `Eine Insel ${takes("cells")}`,
  });
  const middle = choose("middleKind", {
    land: ` Dann ${takes("middle", "die Insel in {middleAt} ")}.`,
    square: ` Gegen einen Teich in {middleAt} ${takes("middle", "dann eine andere Insel ")}.`,
    other: "",
  });
  const shapes = by("cases", "nur eine mögliche Form", "{cases} mögliche Formen");
  return {
    "word.sea": sea,
    "word.land": "Land",

    "avoid-pool": `Drei Felder des Quadrats {square} sind ${sea}. Ein viertes ergäbe einen Teich, also ist {land} Land.`,
    "sea-exit": `${The} in {water} muss mit dem Rest zusammenhängen, und der einzige Ausgang ist {sea}. Also ist das ${sea}.`,
    "sea-exit.total": `${The} muss auf {total} Felder wachsen, und von {water} geht es nur über {sea} weiter. Also ist das ${sea}.`,
    "walled-cell": `${The} schließt {sea} ein, und ${noNumber} kommt hinein. Also ${isSea}.`,
    "finished-island": `${Island} hat alle {size} Felder, also liegt ringsum ${sea}: {sea}.`,
    "island-exit": `${Island} braucht ${more}, und der einzige Ausgang ist {land}. Also ist das Land.`,
    "island-exit.least": `${Island} braucht mindestens ${more}, und der einzige Ausgang ist {land}. Also ist das Land.`,
    "overfull-join": `Land in {sea} würde {parts} zu einer Insel aus {size} Feldern verbinden, die nur {allowed} haben darf. Also ${isSea}.`,
    "last-cell-diagonal": `${Island} endet in {one} oder in {other}. In beiden Fällen grenzt die Insel an {sea}, also ${isSea}.`,
    "out-of-reach": `Jede unfertige Insel ist zu weit von {sea} entfernt, also ${isSea}.`,
    "dead-end": `${Island} braucht ${more}. Jeder Ausgang außer {land} ist eine zu kurze Sackgasse, also ${isLand}.`,
    "sea-pocket": `Land in {sea} würde ${accusative} in {water} in einer Bucht einschließen, also ${isSea}.`,

    unreachable: `Keine Insel erreicht {sea} mit ihren übrigen Feldern, ohne eine andere zu berühren. Also ${isSea}.`,
    landlocked: `Land schneidet {land} ${dative} ab, also ${isLand}.`,
    "edge-to-edge": `Land in {sea} würde eine Kette von Rand zu Rand schließen und ${accusative} in {water} abschneiden. Also ${isSea}.`,
    "sea-cut": `Land in {sea} würde ${accusative} in {water} vom Rest abschneiden, also ${isSea}.`,
    "tight-room": `${Island} braucht ${more} und hat ohne {land} nicht genug Platz. Also ${isLand}.`,
    "stray-owner": `Nur ${island} kann das Land in {stray} erreichen. Jede solche Form ${usesAndBorders}. Also gilt: ${settled}.`,
    "pool-owner": `Nur ${island} kann einen Teich in {square} verhindern. Jeder Weg dorthin führt über {land}, also ${isLand}.`,

    "every-shape": `${Island} hat ${shapes}. ${TALLY} ${settled}.`,
    "sea-sparing-shape": `${Island} hat ${shapes}. ${TALLY} ${settled}.`,
    "shared-route": `Das Land in {stray} ist nur von {clues} aus erreichbar. Jeder Weg dorthin führt über {land}, also ${isLand}.`,
    "stretched-island": `Nur ${island} kann ${duties}. Dann bleiben zu wenige Felder für {sea}, und keine andere Insel reicht dorthin. Also ${isSea}.`,
    "stretched-island.several": `Jede der {cases} Inseln, die {sea} erreichen könnten, wird anderswo gebraucht. Also ${isSea}.`,
    "dutiful-shape": `Nur ${island} kann ${duties}. Dafür gibt es ${shapes}. ${TALLY} ${settled}.`,
    "cases.land": `${Island} muss weiterwachsen und hat dafür ${WAYS}. ${TALLY} ${settled}.`,
    "cases.sea": `${The} in {water} muss weiterfließen und hat dafür ${WAYS}. ${TALLY} ${settled}.`,
    "cases.square": `Eine Insel muss einen Teich in {square} verhindern. Dafür gibt es ${WAYS}. ${TALLY} ${settled}.`,
    "cases.cell": `${by("cases", "Land in {cell} würde eine Regel verletzen", "Eine Insel könnte {cell} auf {cases} Arten nehmen, und jede scheitert")}. Also ist das Feld ${sea}.`,
    "what-if": `Angenommen, ${landAndSea(`{land} wäre ${sea}`, "", "{sea} wäre Land")}. Das führt ${LATER} zu einem Widerspruch. Also gilt: ${settled}.`,
    search: `Eine vollständige Suche, die keine Begründung liefert, ergibt: ${settled}.`,

    "case.shape": `Die Insel nimmt {cells}.${VERDICT}`,
    "case.busy": `${Island} muss ${duties}, was keine andere Insel kann. Danach bleiben zu wenige Felder.`,
    "case.way": `${way}.${VERDICT}`,
    "case.way.land": `${way}.${middle} Dann ${takes("next", `${island} `)}.${VERDICT}`,
    "case.way.sea": `${way}.${middle} Dann fließt ${the} in {water} über {next} ab.${VERDICT}`,
    "case.way.square": `${way}.${middle} Gegen einen Teich in {square} ${takes("next", "dann eine andere Insel ")}.${VERDICT}`,

    "fault.pool": `Das Quadrat {square} ist ganz ${sea} und damit ein Teich.`,
    "fault.unstoppable-pool": "Keine Insel erreicht {cells}, also wird das Quadrat {square} ein Teich.",
    "fault.split-sea": `${The} in {water} ist vom Rest abgeschnitten.`,
    "fault.too-large": `${Island} hat {size} Felder, darf aber nur {allowed} haben.`,
    "fault.cramped": `${Island} hat keinen Platz, um auf die volle Größe zu wachsen.`,
    "fault.stranded": "Keine Insel erreicht das Land in {stray}.",
    "fault.walled-in": `${Island} ist eingeschlossen und hat nur Platz für ${by("room", "ein Feld", "{room} Felder")}.`,
    "fault.walled-in.need": `${Island} braucht ${more}, ist aber eingeschlossen.`,
    "fault.clue-in-sea": `Die Vorgabe in {cell} ist als ${sea} markiert, aber ${terms.numbers} stehen immer auf Land.`,

    correction: `Die Markierung in {land}{sea} ist falsch: Das Feld ist ${landAndSea(`Land, nicht ${sea}`, "", `${sea}, nicht Land`)}.`,
  };
}

export const nurikabe: Record<string, string> = {
  title: "Nurikabe",
  ...rules("das Wasser", "Das Wasser", "Teich", {
    "rule.area":
      "Jede Insel enthält genau eine Zahl. Sie gibt an, aus wie vielen Feldern die Insel besteht, das Zahlenfeld mitgezählt.",
    "rule.unknown": "Ein Fragezeichen steht für eine unbekannte Zahl: Seine Insel darf beliebig groß sein.",
  }),
  ...sentencesOf(WATER),
  "island-of-one": "Die 1 in {island} ist schon eine ganze Insel, also liegt ringsum Wasser: {sea}.",
  "between-islands": "Land in {sea} würde die Zahlen in {clues} zu einer Insel verbinden, also ist das Feld Wasser.",
  "island-exit.join": `${Island} muss zu einer Zahl gehören, und der einzige Ausgang ist {land}. Also ist das Land.`,
  "fault.many-numbers": "Die Zahlen in {clues} liegen auf derselben Insel.",
  "fault.walled-in.numbers": `${Island} ist ohne Zahl eingeschlossen.`,
};

export const pairs: Record<string, string> = {
  title: "Paar-Nurikabe",
  ...rules("den Fluss", "Der Fluss", "Teich", {
    "rule.area":
      "Jede Insel enthält genau zwei Zahlen, die Steine. Ihre Summe gibt an, aus wie vielen Feldern die Insel besteht, die Steine mitgezählt: Eine 1 und eine 2 ergeben eine Insel aus drei Feldern.",
    "rule.partners":
      "Finde heraus, welche Steine zusammengehören. Sie können nebeneinander oder weit auseinander liegen.",
  }),
  ...sentencesOf(RIVER),
  "between-islands":
    "Land in {sea} würde die Steine in {clues} auf eine Insel bringen, die nur zwei enthalten darf. Also ist das Feld Fluss.",
  "island-exit.join": `${Island} braucht ${choose("islandClue", { none: "zwei Steine", other: "einen Partner" })}, und der einzige Ausgang ist {land}. Also ist das Land.`,
  "only-partner": `${Island} kann nur ${withPartner} ein Paar bilden. Jede Insel aus {area} Feldern, die beide verbindet, ${usesAndBorders}. Also gilt: ${settledIn(RIVER)}.`,
  "partners-left": `${Island} kann nur mit ${by("partnerCount", "dem Stein", "einem der Steine")} in {partners} ein Paar bilden, denn die anderen Partner scheiden aus. ${by("kept", "Im verbleibenden Fall", "In jedem verbleibenden Fall")} gilt: ${settledIn(RIVER)}.`,
  "case.jilts": `Der Stein bildet ${withPartner} ein Paar. Das scheitert, weil ${island} keinen anderen Partner erreicht.`,
  "case.pairs": `Der Stein bildet ${withPartner} ein Paar.`,
  "fault.many-numbers": "Die Steine in {clues} liegen auf derselben Insel, die nur zwei enthalten darf.",
  "fault.walled-in.numbers": `${Island} ist ${ifAny("numbers", choose("islandClue", { none: "mit nur einem Stein", other: "ohne Partner" }), "ohne Stein")} eingeschlossen.`,
  unreachable: `Keinem möglichen Paar bleiben genug Felder für {sea}. Also ${by("seaCount", "ist", "sind")} das Fluss.`,
  "fault.unstoppable-pool":
    "Keinem möglichen Paar bleiben genug Felder für {cells}, also wird das Quadrat {square} ein Teich.",
  "fault.stranded": "Keinem möglichen Paar bleiben genug Felder für das Land in {stray}.",
  "fault.no-partner": `${Island} erreicht keinen Partner.`,
};

const AGREE = "stimmen in einem Feld überein";

function techniquesOf({ sea, the, accusative, dative, genitive, numbers }: Terms): TechniqueTexts {
  return {
    "finished-island": ["Fertige Insel", `Um eine Insel, die ihre volle Größe hat, liegt ringsum ${sea}.`],
    "between-islands": [
      "Feld zwischen Inseln",
      `Ein Feld, das zu viele ${numbers} auf eine Insel brächte, ist ${sea}.`,
    ],
    "island-exit": [
      "Einziger Ausgang einer Insel",
      "Land, das noch wachsen muss und nur ein freies Nachbarfeld hat, nimmt dieses Feld.",
    ],
    "avoid-pool": ["Teich vermeiden", `Sind drei Felder eines 2x2-Quadrats ${sea}, so ist das vierte Land.`],
    "sea-exit": [
      `Einziger Ausgang ${genitive}`,
      `Ein Teil ${genitive} mit nur einem freien Nachbarfeld fließt durch dieses Feld.`,
    ],
    "walled-cell": [
      "Eingeschlossenes Feld",
      `Ein Feld mit ${sea} auf allen Seiten ist ${sea}, eines mit Land auf allen Seiten ist Land.`,
    ],
    "overfull-join": [
      "Zu große Verbindung",
      `Ein Feld ist ${sea}, wenn es Land zu einer größeren Insel verbinden würde, als ihre ${numbers} erlauben.`,
    ],
    "last-cell-diagonal": [
      "Diagonale beim letzten Feld",
      `Hat eine Insel für ihr letztes Feld zwei zur Wahl, so ist ein Feld, das an beide grenzt, ${sea}.`,
    ],
    "out-of-reach": [
      "Außer Reichweite",
      `Ein Feld ist ${sea}, wenn es von jeder Insel mehr Schritte entfernt ist, als ihr Felder fehlen.`,
    ],
    "dead-end": ["Sackgasse", "Enden die anderen Ausgänge einer Insel zu früh, nimmt sie den, der weiterführt."],
    "sea-pocket": ["Bucht", `Der einzige Ausgang einer kleinen Bucht, in der ${sea} liegt, ist ${sea}.`],
    unreachable: [
      "Unerreichbares Feld",
      `Ein Feld, das keine Insel erreicht, ohne eine andere zu berühren, ist ${sea}.`,
    ],
    landlocked: ["Binnenfeld", `Ein Feld, das durch Land ${dative} abgeschnitten ist, ist Land.`],
    "edge-to-edge": [
      "Land von Rand zu Rand",
      `Ein Feld ist ${sea}, wenn Land dort eine Kette von Rand zu Rand mit ${sea} auf beiden Seiten schließen würde.`,
    ],
    "sea-cut": [
      `Engstelle ${genitive}`,
      `Ein Feld, über das jeder Weg zwischen zwei Teilen ${genitive} führt, ist ${sea}.`,
    ],
    "tight-room": ["Insel in Platznot", "Ein Feld, ohne das eine Insel nicht genug Platz hätte, ist Land."],
    "stray-owner": [
      "Loses Land mit einem Besitzer",
      "Land, das nur eine Insel erreicht, gehört zu ihr, und mit ihm die Felder, die auf jedem Weg dorthin liegen.",
    ],
    "pool-owner": [
      "Teich, den nur eine Insel verhindert",
      "Erreicht nur eine Insel ein 2x2-Quadrat ohne Land, so sind die Felder Land, die auf jedem Weg dorthin liegen.",
    ],
    "every-shape": [
      "Was alle Formen teilen",
      `Ein Feld, das jede der wenigen Formen einer Insel enthält, ist Land. Eines, an das jede grenzt, ist ${sea}.`,
    ],
    "shared-route": [
      "Ein Weg zu losem Land",
      "Ein Feld, das jede Insel auf dem Weg zu losem Land nehmen müsste, ist Land.",
    ],
    "stretched-island": [
      "Anderswo gebrauchte Insel",
      `Erreicht nur eine Insel loses Land oder einen drohenden Teich, braucht sie ihre Felder dafür. Was sie dann nicht mehr erreicht, ist ${sea}.`,
    ],
    "dutiful-shape": [
      "Formen mit einer Pflicht",
      `Die wenigen Formen, die erreichen, was nur diese Insel erreichen kann, ${AGREE}.`,
    ],
    "sea-sparing-shape": [
      `Formen, die ${accusative} schonen`,
      `Die wenigen Formen einer Insel, die weder ${accusative} teilen noch einen Teich hinterlassen, ${AGREE}.`,
    ],
    "wrong-turn": [
      "Falsche Abzweigung",
      `Ein Ausgang ist ${sea}, wenn er sofort einen Nachbarn verdrängen, Land abschneiden oder einen Teich hinterlassen würde.`,
    ],
    "next-cells": [
      "Die nächsten Felder einer Insel",
      `Alle regelgerechten Arten, auf die eine Insel ihre nächsten Felder nehmen kann, ${AGREE}.`,
    ],
    "who-takes-it": [
      "Wem gehört loses Land?",
      `Alle regelgerechten Arten, loses Land an eine Insel anzubinden, ${AGREE}.`,
    ],
    "who-stops-the-pool": [
      "Wer verhindert den Teich?",
      `Alle regelgerechten Arten, Land in ein Quadrat zu bringen, das zur Hälfte ${sea} ist, ${AGREE}.`,
    ],
    "sea-route": [
      `Wenige Auswege ${genitive}`,
      `Alle regelgerechten Arten, auf die ein eingeengter Teil ${genitive} weiterfließen kann, ${AGREE}.`,
    ],
    "no-taker": [
      "Feld ohne Abnehmer",
      `Ein Feld ist ${sea}, wenn jede Art, auf die eine Insel es nehmen könnte, eine Regel verletzt.`,
    ],
    "two-islands": [
      "Zwei Inseln zusammen",
      `Eine Form scheitert, wenn ein bedrängter Nachbar dann nicht mehr weiterkommt. Die übrigen Formen ${AGREE}.`,
    ],
    "island-and-sea": [
      `Insel und ${sea} daneben`,
      `Eine Form scheitert, wenn ${the} daneben dann keinen Ausweg mehr hat. Die übrigen Formen ${AGREE}.`,
    ],
    "island-and-pool": [
      "Insel und Teich daneben",
      `Eine Form scheitert, wenn der Teich an ihrem Ufer dann nicht mehr zu verhindern ist. Die übrigen Formen ${AGREE}.`,
    ],
    "knock-on": [
      "Eine Kettenwirkung",
      "Eine Form scheitert, wenn jede Form, die der Nachbarinsel dann bleibt, an einer dritten Stelle keinen guten Weg lässt. Es sind höchstens 8 Fälle.",
    ],
  };
}

export const nurikabeTechniques: TechniqueTexts = {
  ...techniquesOf(WATER),
  "island-of-one": ["Einerinsel", "Eine 1 ist schon eine ganze Insel, also sind ihre Nachbarfelder Wasser."],
  "stop-or-grow": [
    "Ein ? bleibt oder wächst",
    `Ein ? bleibt, wie es ist, oder nimmt ein weiteres Feld. Alle regelgerechten Fälle ${AGREE}.`,
  ],
};

export const pairsTechniques: TechniqueTexts = {
  ...techniquesOf(RIVER),
  "only-partner": [
    "Einziger Partner",
    "Erreicht ein Stein nur einen Partner, so sind die Felder Land, die auf jedem Weg dorthin liegen.",
  ],
  "partner-elsewhere": [
    "Anderswo gebrauchter Partner",
    `Ein Stein nimmt keinem anderen den einzigen Partner weg. Seine übrigen Möglichkeiten ${AGREE}.`,
  ],
  "river-blocking-pair": [
    "Paar, das den Fluss sperrt",
    "Zwei Steine sind kein Paar, wenn jede ihrer wenigen Formen den Fluss teilen oder einen Teich hinterlassen würde.",
  ],
};
