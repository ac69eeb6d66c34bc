// The words of books, their covers, booklets and pictures. Model-made.

import type { Catalogue } from "../../model/message.js";
import { by, choose, ifAny } from "../parts.js";

const grade = (arg: string): string =>
  choose(arg, { easy: "leicht", medium: "mittel", hard: "schwer", other: "sehr schwer" });
const sea = choose("family", { pairs: "Fluss", sashikabe: "Mauer", other: "Wasser" });
const state = choose("state", { land: "Land", other: sea });
const pages = by("count", "Seite {first}", "Seiten {first}–{last}");
const step = `${choose("kind", { key: "Schlüsselschritt", other: "Schritt" })} {number}`;

export const print: Catalogue = {
  "print.grade": grade("grade"),
  "print.by": "von {author}",
  "print.untitled": "Inselrätsel",
  "print.contents": "Inhalt",
  "print.introduction": "Einleitung",
  "print.how-to-solve": "So löst du {name}",
  "print.puzzles": "Rätsel",
  "print.ungraded": "Ohne Einstufung",
  "print.puzzle-count": "{count} Rätsel",
  "print.puzzle-range": by("count", "Rätsel {first}", "Rätsel {first} bis {last}"),
  "print.answers": "Lösungen",
  "print.answers-on": `Lösungen: ${pages}`,

  "print.hints": "Tipps",
  "print.hints-on": `Tipps: ${pages}`,
  "print.hints.key":
    "Ein Tipp sagt dir, wo du hinsehen musst, wenn die leichten Schritte ausgehen, und welche Idee dort hilft. Den Rest findest du selbst. Die Tipps zu einem Rätsel stehen in der Reihenfolge, in der du sie brauchst.",
  "print.hints.cells":
    "r2c3 heißt Zeile 2, Spalte 3, von oben links gezählt. Die Ideen sind nach den Tipps unter „Techniken“ erklärt.",
  "print.hints.idea": "(Idee {number}: {name})",
  "print.hints.island": `Sieh dir ${choose("islandClue", { none: "das Land", many: "die Insel", pair: "das Paar", unknown: "das ?", arrow: "den Pfeil", circle: "den Kreis", other: "die {islandClue}" })} in {island} an.`,
  "print.hints.stray": "Sieh dir das Land in {stray} an.",
  "print.hints.square": "Sieh dir das Quadrat {square} an.",
  "print.hints.water": `Sieh dir ${choose("family", { pairs: "den Fluss", sashikabe: "die Mauer", other: "das Wasser" })} in {water} an.`,
  "print.hints.clues": "Sieh dir die Vorgaben in {clues} an.",
  "print.hints.try": "Probiere in {cell} beides aus.",
  "print.hints.cut-out": "Sieh dir diesen Ausschnitt an.",
  "print.techniques": "Techniken",
  "print.techniques.key":
    "Diese Ideen brauchst du in diesem Buch, die leichtesten zuerst. Jedes Bild ist ein Ausschnitt. Rahmen zeigen die Felder, die die Idee bestimmt, und dunkle Ecken die, auf denen sie beruht. Ein Punkt ist Land.",
  "print.techniques.chain":
    "Manche Ideen probieren eine Markierung aus, bis sie eine Regel verletzt. Nummerierte Rauten folgen dem Versuch: gefüllt für ein gefärbtes Feld, hohl für Land.",

  "print.cover.badge": "RÄTSEL",
  "print.cover.headline": "In jedem Gitter steckt eine Karte.",
  "print.cover.blurb":
    "Nur ein paar Vorgaben sind von ihr geblieben. Färbe ein Feld, dann das nächste, und sieh zu, wie die Inseln Gestalt annehmen. Die Regeln lernst du in einer Minute, und du brauchst nichts als einen Bleistift.",
  "print.cover.sample": "Probier Rätsel {number}",
  "print.cover.grades": `Von ${grade("from")} bis ${grade("to")}`,
  "print.cover.unique": "Alle eindeutig lösbar",
  "print.cover.rules": "Regeln mit Bildern",
  "print.cover.hints": "Tipps, die nur anstupsen",
  "print.cover.answers": "Mit allen Lösungen",

  "print.rules": "Regeln",
  "print.charts": "Rätsel",
  "print.chart-count": "{count} Rätsel",
  "print.solution": "Lösung",
  "print.solutions": "Lösungen",
  "print.solutions-on": `${by("charts", "Lösung", "Lösungen")} auf ${by("count", "", "den ")}${pages}`,
  "print.steps": choose("kind", { key: "Schlüsselschritte", other: "Schritt für Schritt" }),

  "print.step": step,
  "print.step.continued": `${step}, Fortsetzung`,
  "print.step.case": `${step}, Fall {case} von {cases}`,
  "print.step.routine": `Zuvor Routine: ${by("cells", "ein Feld", "{cells} Felder")}`,
  "print.step.suppose": `Angenommen, {cell} ist ${state}.`,
  "print.step.so": `Also ist {cell} ${state}.`,
  "print.step.beyond": "Einige der Felder liegen außerhalb des Ausschnitts.",
  "print.step.folded":
    "Die {steps} Schritte sind zu viele für ein Bild, daher sind die Routineschritte zusammengefasst.",
  "print.step.contradiction": "Widerspruch",
  "print.step.legend": `Rahmen: was der Schritt bestimmt. Ecken: worauf er beruht, oder die verletzte Regel. Punkte: Land. Rauten: ein Fall oder die Kette einer Annahme, gefüllt für ${sea}. r2c3: Zeile 2, Spalte 3.`,

  "print.no-solution": `Keine Lösung${ifAny("clashing", ": Die umrahmten Vorgaben widersprechen sich")}`,
  "print.too-large": "Zu groß zum Lösen",
  "print.out-of-time": "Nicht rechtzeitig gelöst",
  "print.ending": "Lösung {letter}: Die umrahmten Felder weichen ab",
  "print.forced": "Erzwungene Felder",
  "print.forced.key": "Gefärbte Felder und Punkte sind erzwungen.",
  "print.forced.beyond": "Rahmen: Keine Technik findet sie.",
  "print.forced.late": "Rahmen: nicht rechtzeitig hergeleitet.",
  "print.forced.unproved": "Ecken: nicht rechtzeitig als frei oder erzwungen bewiesen.",

  "print.allowed": "Erlaubt",
  "print.not-allowed": "Nicht erlaubt",
  "print.figure.corner": "Zwei Inseln, die sich nur über Eck berühren.",
  "print.figure.split": `${choose("family", { pairs: "Der Fluss", sashikabe: "Die Mauer", other: "Das Wasser" })} zerfällt in zwei Teile.`,
  "print.figure.pool": `Die umrahmten Felder bilden einen ${choose("family", { sashikabe: "Block", other: "Teich" })}.`,
  "print.example": "Ein Beispiel",
  "print.example.advice": "Färbe nur, was sicher ist, und setze einen Punkt in jedes Feld, das Land sein muss.",
  "print.example.puzzle": "Das Rätsel",
  "print.example.answer": "Die Lösung",
  "print.example.nurikabe.1": "Die 1 ist schon eine ganze Insel, also sind ihre beiden Nachbarn Wasser.",
  "print.example.nurikabe.2": "Vier Felder sind zu weit von der 2 und von der 3 entfernt. Sie können kein Land werden.",
  "print.example.nurikabe.3":
    "Das Quadrat unten rechts braucht Land, sonst ist es ein Teich. Die 3 muss gerade hinunterreichen.",
  "print.example.nurikabe.4": "Wüchse die 2 nach rechts, würde sie das Wasser teilen. Also wächst sie nach oben.",
  "print.example.pairs.1":
    "Die beiden Einsen, die sich berühren, bilden eine Insel aus 2 Feldern. Sie ist fertig, also fließt der Fluss um sie herum.",
  "print.example.pairs.2":
    "Übrig sind die 1 und die 3. Ihre vier Felder reichen gerade, um sie zu verbinden, also ist alles andere Fluss.",
  "print.example.pairs.3":
    "Der obere der beiden Wege würde den Fluss unten links abschneiden. Die Insel nimmt den unteren.",
  "print.example.sashikabe.1":
    "Der Pfeil ist das Ende eines Schenkels. Seine Insel geht unter ihm weiter; hinter und neben ihm ist Mauer.",
  "print.example.sashikabe.2":
    "Dieser Schenkel braucht drei der fünf Felder des Kreises. Die anderen zwei gehen nach rechts, und die Mauer schließt sich.",
  "print.example.sashikabe.3": "Die Mauer oben links hat nur einen Ausweg, und die Mauer unten rechts ebenso.",
  "print.example.sashikabe.4":
    "Die Schenkel des leeren Kreises können nur nach links und oben gehen. Das Feld dazwischen ist Mauer, sonst wäre das L zu dick.",
  "print.example.arrows.1":
    "Jeder Pfeil ist das Ende eines Schenkels. Das Feld vor ihm ist Land, seine anderen Nachbarn sind Mauer.",
  "print.example.arrows.2": "Die Mauer oben links hat nur einen Ausweg, und die Mauer unten rechts ebenso.",
  "print.example.arrows.3":
    "Die beiden Mauerteile können sich nur in einem Feld treffen. Die untere Insel kann nur nach links abknicken.",
  "print.example.arrows.4": "Die anderen zwei Schenkel können nur in die Ecke wachsen, wo sie ein L bilden.",
  "print.example.numbers.1":
    "Jeder Kreis ist ein Knick. Die Schenkel der 4 können nur nach oben und rechts gehen, und einer der 3 muss nach links.",
  "print.example.numbers.2":
    "Ein L ist ein Feld breit, und ein L aus 3 Feldern hat Schenkel von einem Feld. So kommt Mauer neben beide Inseln.",
  "print.example.numbers.3":
    "Kein L kann die ersten zwei Felder der oberen Zeile decken. Damit dort kein Block entsteht, wächst die 4 zuletzt nach oben.",
  "print.example.numbers.4":
    "Auch die Ecke unten rechts kann kein L decken. Damit dort kein Block entsteht, knickt die 3 nach unten ab.",
};
