import type { Family } from "../families/family.js";
import type { Clue } from "../model/chart.js";
import { type Location, SkerryError } from "../model/problem.js";
import { familiesHolding } from "./family.js";
import { LETTER, LETTERED_CLUES } from "./grid/alphabet.js";
import type { Row } from "./grid/row.js";
import { type Collector, quote } from "./reading.js";

/** The cells that were read as arrows or circles. */
function signsIn(rows: readonly Row[], collector: Collector): { text: string; location: Location }[] {
  return rows.flatMap(({ line, cells }) =>
    cells
      .filter(({ token = "" }) => /^[o^>v<]/.test(token))
      .map(({ text, column }) => ({ text, location: collector.at(line, column) })),
  );
}

/** Where nothing but letters points to a family, they may be numbers: E is 14 as well as east. */
export function doubtLetters(rows: readonly Row[], clues: readonly Clue[], collector: Collector): void {
  const signs = signsIn(rows, collector);
  if (collector.options.letters || signs.length === 0 || !signs.every(({ text }) => LETTER.test(text))) return;
  const [{ text, location }] = signs;
  if (familiesHolding(clues).length === 0) {
    const message = `It is ambiguous what ${quote(text)} means: no family has both it and numbers as small as these. It may be ${LETTERED_CLUES.tokenFor(text)}.`;
    throw new SkerryError("ambiguous-letters", message, location);
  }
  if (signs.every((sign) => /e/i.test(sign.text))) {
    collector.warn("letter-clue", `${quote(text)} was read as an arrow, but it may be 14.`, location);
  }
}

export function warnOfLetters(rows: readonly Row[], { name }: Family, collector: Collector): void {
  const letter = signsIn(rows, collector).find(({ text }) => LETTER.test(text));
  if (!letter || collector.options.letters) return;
  const message = `${quote(letter.text)} was read as an arrow or a circle, which ${name} does not have.`;
  collector.warn("letter-clue", message, letter.location);
}
