import type { IntlMessageFormat } from "intl-messageformat";
import type { FamilyId } from "../model/chart.js";
import type { Catalogue, Message, MessageArgs } from "../model/message.js";
import { SkerryError } from "../model/problem.js";
import { en } from "./en/index.js";
import { compile } from "./validate.js";

export interface LanguageOptions {
  /** The catalogue to take sentences from. English by default. */
  readonly messages?: Catalogue;
}

const compiled = new WeakMap<Catalogue, Map<string, IntlMessageFormat>>();

/** A key's pattern in the catalogue, filled in. */
export function formatMessage({ key, args }: Message, messages: Catalogue = en): string {
  const formats = compiled.get(messages) ?? new Map<string, IntlMessageFormat>();
  const format = formats.get(key) ?? compile(messages, key);
  compiled.set(messages, formats.set(key, format));
  try {
    return String(format.format(args));
  } catch (error) {
    throw new SkerryError("invalid-messages", `"${key}" cannot be filled in. ${(error as Error).message}`);
  }
}

export function textOf(key: string, args: MessageArgs = {}, messages?: Catalogue): string {
  return formatMessage({ key, args }, messages);
}

/** A sentence in words and as data. */
export interface Sentence {
  readonly text: string;
  /** The text is this key's pattern in the catalogue, filled in. */
  readonly message: Message;
}

export function sentenceOf(key: string, args: MessageArgs = {}, messages?: Catalogue): Sentence {
  return { text: textOf(key, args, messages), message: { key, args } };
}

/** A step, or any part of one. */
interface Told extends Sentence {
  readonly cases?: readonly Told[];
  readonly broken?: Told;
  readonly whatIf?: Told;
  readonly steps?: readonly Told[];
}

/** The same step in another language, with all of its cases and links. The grader itself speaks only English. */
export function reworded<T extends Told>(told: T, messages: Catalogue | undefined): T {
  if (!messages) return told;
  const { message, cases, broken, whatIf, steps } = told;
  return {
    ...told,
    text: formatMessage(message, messages),
    ...(cases && { cases: cases.map((each) => reworded(each, messages)) }),
    ...(broken && { broken: reworded(broken, messages) }),
    ...(whatIf && { whatIf: reworded(whatIf, messages) }),
    ...(steps && { steps: steps.map((each) => reworded(each, messages)) }),
  };
}

/** What a family's game calls the two states of a cell. */
export function termsOf(family: FamilyId, messages?: Catalogue): Record<"sea" | "land", string> {
  return { sea: textOf(`${family}.word.sea`, {}, messages), land: textOf(`${family}.word.land`, {}, messages) };
}

const ABOUT_A_CLUE = /\.(circle|number|arrow|unknown)$/;

/** A family's rules. Given the kinds of clue that some puzzles have, it leaves out the rules about the other kinds. */
export function rulesOf(family: FamilyId, messages?: Catalogue, kinds?: ReadonlySet<string>): string[] {
  const isWanted = (key: string): boolean => {
    const kind = ABOUT_A_CLUE.exec(key)?.[1];
    return key.startsWith(`${family}.rule.`) && (!kind || !kinds || kinds.has(kind));
  };
  return Object.keys(en)
    .filter(isWanted)
    .map((key) => textOf(key, {}, messages));
}
