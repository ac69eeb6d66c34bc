import { type Location, SkerryError } from "../model/problem.js";
import { MAX_NESTING } from "./limits.js";
import { quote } from "./reading.js";

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Turns offsets into lines and columns. Asked in rising order, it takes linear time in all. */
export function locator(text: string, origin: Location): (offset: number) => Location {
  let line = origin.line ?? 1;
  let lineStart = 0;
  let nextBreak = text.indexOf("\n");
  return (offset) => {
    while (nextBreak >= 0 && nextBreak < offset) {
      line++;
      lineStart = nextBreak + 1;
      nextBreak = text.indexOf("\n", lineStart);
    }
    return { source: origin.source, line, column: offset - lineStart + 1 };
  };
}

export interface JsonDocument {
  readonly value: unknown;
  /** The offset of each object in the top-level array, or in the top-level object's `charts`. */
  readonly chartOffsets: readonly number[];
}

/** `JSON.parse`, with a limit on nesting and with errors that have a line and a column. */
export function parseJson(text: string, origin: Location): JsonDocument {
  const chartOffsets = outline(text, origin);
  try {
    return { value: JSON.parse(text), chartOffsets };
  } catch {
    const offset = findSyntaxError(text);
    const rest = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
    const fault = offset < text.length ? `is not valid at ${quote(rest)}` : "ends too early";
    throw new SkerryError("bad-json", `The JSON ${fault}.`, locator(text, origin)(offset));
  }
}

const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [34, 92, 91, 93, 123, 125];

function outline(text: string, origin: Location): number[] {
  const offsets: number[] = [];
  let depth = 0;
  let chartDepth = -1;
  let lastString = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      lastString = at;
      at = endOfString(text, at);
    } else if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
      if (depth === chartDepth && code === OPEN_OBJECT) offsets.push(at);
      if (depth === 0 && code === OPEN_ARRAY) chartDepth = 1;
      if (depth === 1 && chartDepth !== 1) chartDepth = text.startsWith('"charts"', lastString) ? 2 : -1;
      if (++depth <= MAX_NESTING) continue;
      const message = `The JSON is nested deeper than the limit of ${MAX_NESTING} levels.`;
      throw new SkerryError("too-deep", message, locator(text, origin)(at));
    } else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) depth--;
  }
  return offsets;
}

function endOfString(text: string, opening: number): number {
  let at = opening + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}

type Expected = "value" | "key" | "colon" | "comma";

/** The offset of the first token that is out of place. Engines do not always say, and never in the same words. */
function findSyntaxError(text: string): number {
  const token = /[ \t\r\n]*(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[^ \t\r\n])/y;
  const closers: string[] = [];
  let expected: Expected = "value";
  let justOpened = false;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const word = match[1];
    const start = token.lastIndex - word.length;
    if (word === '"') {
      token.lastIndex = endOfString(text, start) + 1;
      if (token.lastIndex > text.length) break;
      if (!isString(text.slice(start, token.lastIndex))) return start;
    }
    const closes: boolean = word === closers.at(-1) && (justOpened || expected === "comma");
    const next: Expected | undefined = closes ? "comma" : follow(expected, word, closers.at(-1));
    if (!next) return start;
    justOpened = word === "{" || word === "[";
    if (justOpened) closers.push(word === "{" ? "}" : "]");
    if (closes) closers.pop();
    expected = next;
  }
  return text.length;
}

/** What must come after `word`, or nothing if the word itself is out of place. */
function follow(expected: Expected, word: string, closer: string | undefined): Expected | undefined {
  switch (expected) {
    case "key":
      return word === '"' ? "colon" : undefined;
    case "colon":
      return word === ":" ? "value" : undefined;
    case "comma":
      if (word !== "," || !closer) return undefined;
      return closer === "}" ? "key" : "value";
    case "value":
      if (word === "{") return "key";
      if (word === "[") return "value";
      return word.length > 1 || /["\d]/.test(word) ? "comma" : undefined;
  }
}

function isString(literal: string): boolean {
  try {
    return typeof JSON.parse(literal) === "string";
  } catch {
    return false;
  }
}
