import { IntlMessageFormat } from "intl-messageformat";
import type { Catalogue } from "../model/message.js";
import { SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
import { en } from "./en/index.js";

type Elements = ReturnType<IntlMessageFormat["getAst"]>;

/** What a step's own cells give to its sentence, whether or not the English one uses them. */
export const SETTLED_ARGS: readonly string[] = ["land", "landCount", "sea", "seaCount"];

/** Names of cells and keywords, which no sentence can count. */
const NOT_NUMBERS = /^(land|sea|cell|next|island|partners?|water|squares?|strays?|clues|kind|way|fails|\w+(Clue|End))$/;

function parse(pattern: string, language: string): IntlMessageFormat {
  return new IntlMessageFormat(pattern, language, undefined, { ignoreTag: true });
}

function flattened(elements: Elements): Elements {
  return elements.flatMap((element) => {
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => flattened(value))];
  });
}

/** A family's keys are steps, but for those of a few named groups. */
function isStepKey(key: string): boolean {
  const [family, group] = key.split(".");
  return `${family}.title` in en && !["title", "rule", "word", "name", "about", "case", "fault"].includes(group);
}

const argumentsByKey = new Map<string, readonly string[]>();

/** The arguments of a key's English pattern. Every other language makes do with those. */
export function argumentsOf(key: string): readonly string[] {
  const known = argumentsByKey.get(key);
  if (known) return known;
  const elements = flattened(parse(Object.hasOwn(en, key) ? en[key] : "", "en").getAst());
  const used = elements.flatMap((element) => ("value" in element && !isText(element) ? element.value : []));
  const names = [...new Set([...used, ...(isStepKey(key) ? SETTLED_ARGS : [])])];
  argumentsByKey.set(key, names);
  return names;
}

// The library exports no names for the types of its elements.
const isText = ({ type }: Elements[number]): boolean => type === 0;
const isPlain = ({ type }: Elements[number]): boolean => type === 1;

function faultOf(key: string, element: Elements[number]): string | undefined {
  if (!("value" in element)) return undefined;
  const name = element.value;
  if (/(?!\n)\p{Cc}/u.test(name)) return "has a control character";
  if (isText(element))
    return /\{\w+\}/.test(name) ? "has an apostrophe that hides an argument: write it twice" : undefined;
  const known = argumentsOf(key);
  if (!known.includes(name)) {
    const choice = known.length > 0 ? `Its arguments are ${known.join(", ")}` : "It has no arguments";
    return `uses {${name}}, which is not one of its arguments. ${choice}`;
  }
  if ("pluralType" in element) return NOT_NUMBERS.test(name) ? `counts {${name}}, which is not a number` : undefined;
  return isPlain(element) || "options" in element
    ? undefined
    : `formats {${name}}, but only plural and select may be used`;
}

function invalid(message: string, source?: string): SkerryError {
  return new SkerryError("invalid-messages", message, { source });
}

function languageOf({ language }: Catalogue, source?: string): string {
  if (/^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(language ?? "")) return language;
  throw invalid(`In the catalogue, "language" must be a language's tag, such as "de" or "pt-BR".`, source);
}

/** A key's pattern, ready to fill in. Throws unless the catalogue has a sound one. */
export function compile(messages: Catalogue, key: string, source?: string): IntlMessageFormat {
  const name = JSON.stringify(key);
  if (!Object.hasOwn(messages, key)) throw invalid(`The catalogue lacks the key ${name}.`, source);
  const pattern = messages[key];
  if (typeof pattern !== "string" || !pattern.trim()) throw invalid(`In the catalogue, ${name} must be text.`, source);
  const language = languageOf(messages, source);
  let format: IntlMessageFormat;
  try {
    format = parse(pattern, language);
  } catch (error) {
    const { message, location } = error as Error & { location?: { start: { offset: number } } };
    const place = location ? ` at character ${location.start.offset + 1}` : "";
    const fault = message.toLowerCase().replaceAll("_", " ");
    throw invalid(`In the catalogue, ${name} is no ICU pattern: ${fault}${place}.`, source);
  }
  if (messages === en || !Object.hasOwn(en, key)) return format;
  const [fault] = flattened(format.getAst()).flatMap((element) => faultOf(key, element) ?? []);
  if (fault) throw invalid(`In the catalogue, ${name} ${fault}.`, source);
  return format;
}

/** The catalogue, if it has every key with a sound pattern. Keys of your own are allowed. */
export function validateMessages(json: unknown, source?: string): Catalogue {
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    throw invalid("A catalogue must be an object with a pattern for each key.", source);
  }
  const missing = Object.keys(en).filter((key) => !Object.hasOwn(json, key));
  if (missing.length > 1) {
    const first = missing.slice(0, 5).map((key) => `"${key}"`);
    const list = [...first, ...(missing.length > first.length ? ["..."] : [])].join(", ");
    throw invalid(`The catalogue lacks ${countOf(missing.length, "key")}: ${list}`, source);
  }
  for (const key of Object.keys(en)) compile(json as Catalogue, key, source);
  return json as Catalogue;
}
