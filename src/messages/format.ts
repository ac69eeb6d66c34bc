import { IntlMessageFormat } from "intl-messageformat";
import type { FamilyId } from "../model/chart.js";
import type { Message, MessageArgs } from "../model/message.js";
import { en } from "./en/index.js";

const compiled = new Map<string, IntlMessageFormat>();

/** A key's pattern in the catalogue, filled in. */
export function formatMessage({ key, args }: Message): string {
  const format = compiled.get(key) ?? new IntlMessageFormat(en[key], "en", undefined, { ignoreTag: true });
  compiled.set(key, format);
  return String(format.format(args));
}

/** A sentence in words and as data. */
export interface Sentence {
  readonly text: string;
  /** The text is this key's pattern in the catalogue, filled in. */
  readonly message: Message;
}

export function sentenceOf(key: string, args: MessageArgs = {}): Sentence {
  const message = { key, args };
  return { text: formatMessage(message), message };
}

/** What a family's game calls the two states of a cell. */
export function termsOf(family: FamilyId): Record<"sea" | "land", string> {
  return { sea: sentenceOf(`${family}.word.sea`).text, land: sentenceOf(`${family}.word.land`).text };
}
