import type { Family } from "../families/family.js";
import { type Clue, numberOn, type Puzzle, type Size } from "../model/chart.js";
import type { UrlForm } from "../model/exchange.js";
import { cellAt, indexOf } from "../model/grid.js";
import { inReadingOrder } from "../model/orientation.js";
import { type Location, SkerryError } from "../model/problem.js";
import { tokenOf } from "../model/tokens.js";
import { numberFace } from "./family.js";
import { type Collector, quote } from "./reading.js";
import { cannotHold, faceForSymbol } from "./spelling.js";

const LAST_GAP = "z";

function gapOf({ firstGap }: UrlForm, letter: string): number {
  return letter >= firstGap && letter <= LAST_GAP ? letter.charCodeAt(0) - firstGap.charCodeAt(0) + 1 : 0;
}

/** The clues in the last part of a puzz.link URL. `at` places an offset in it. */
export function readBody(
  text: string,
  family: Family,
  size: Size,
  at: (offset: number) => Location,
  collector: Collector,
): Clue[] {
  const form = family.exchange.url;
  // Older builds of pzprjs wrote % where newer ones write @.
  const body = text.replaceAll("%", "@");
  const area = size.width * size.height;
  const clues: Clue[] = [];
  let [cell, offset, junk] = [0, 0, -1];
  while (offset < body.length && cell < area) {
    const character = body[offset];
    const gap = gapOf(form, character);
    const number = readNumber(form, body, offset, at);
    const face = number ? numberFace(family, number.value) : faceForSymbol(form.symbols, character);
    if (face) clues.push({ ...cellAt(size, cell), ...face });
    else if (gap === 0 && junk < 0) junk = offset;
    cell += face ? 1 : gap || form.junkWidth;
    offset += number?.length ?? 1;
  }
  if (junk >= 0) collector.warn("uneven-link", `${quote(text[junk])} has no meaning in this link.`, at(junk));
  if (cell < area && body) {
    const message = `The link describes ${cell} of the ${area} cells, and may be cut short. The rest are left empty.`;
    collector.warn("uneven-link", message, at(offset));
  } else if (cell > area || offset < body.length) {
    collector.warn("uneven-link", "The link goes on past its last cell. The rest is passed over.", at(offset));
  }
  return clues;
}

function readNumber(
  { numberForms }: UrlForm,
  body: string,
  offset: number,
  at: (offset: number) => Location,
): { value: number; length: number } | undefined {
  const first = /[\da-f]/.test(body[offset]) ? "" : body[offset];
  const form = numberForms.find(({ prefix }) => prefix === first);
  if (!form) return undefined;
  const length = form.prefix.length + form.digits;
  const hex = body.slice(offset + form.prefix.length, offset + length);
  if (hex.length === form.digits && /^[\da-f]+$/i.test(hex)) return { value: form.base + parseInt(hex, 16), length };
  const message = `The number that starts here needs ${form.digits} hexadecimal digits, but has ${quote(hex)}.`;
  throw new SkerryError("bad-link", message, at(offset));
}

export function writeBody(puzzle: Puzzle, form: UrlForm): string {
  let body = "";
  let next = 0;
  for (const clue of puzzle.clues.toSorted(inReadingOrder)) {
    body += writeGap(form, indexOf(puzzle, clue) - next) + writeClue(form, clue);
    next = indexOf(puzzle, clue) + 1;
  }
  return body + writeGap(form, puzzle.width * puzzle.height - next);
}

function writeGap(form: UrlForm, cells: number): string {
  const longest = gapOf(form, LAST_GAP);
  const rest = cells % longest;
  const last = rest > 0 ? String.fromCharCode(form.firstGap.charCodeAt(0) + rest - 1) : "";
  return LAST_GAP.repeat(Math.floor(cells / longest)) + last;
}

function writeClue({ symbols, numberForms }: UrlForm, clue: Clue): string {
  const value = numberOn(clue);
  if (value === undefined) return symbols[tokenOf(clue)];
  // Where two forms overlap, pzprjs writes the later one.
  const end = (index: number): number =>
    numberForms[index + 1]?.base || numberForms[index].base + 16 ** numberForms[index].digits;
  const form = numberForms.find((_, index) => value < end(index));
  if (!form) throw cannotHold(clue);
  return form.prefix + (value - form.base).toString(16).padStart(form.digits, "0");
}
