import { createScanner, type JSONVisitor, type ParseOptions, parse, printParseErrorCode, visit } from "jsonc-parser";
import { type Location, type Problem, SkerryError } from "../model/problem.js";
import { countOf } from "../model/text.js";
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
  /** That an object has a key twice, as a bad merge leaves it. */
  readonly warnings: readonly Problem[];
}

/** `JSON.parse`, with a limit on nesting and with errors that have a line and a column. */
export function parseJson(text: string, origin: Location): JsonDocument {
  const { chartOffsets, repeat } = outline(text, origin, { disallowComments: true });
  const warnings = repeat ? [{ code: repeat.code, message: repeat.message }] : [];
  return { value: JSON.parse(text), chartOffsets, warnings };
}

/**
 * As `parseJson`, for a file of any of Skerry's own kinds. People type recipes and book files, so those may have
 * comments and trailing commas, and a key given twice there is a slip that must not be settled by a guess.
 */
export function parseDocument(text: string, origin: Location): Pick<JsonDocument, "value" | "warnings"> {
  if (!/"format"\s*:\s*"skerry-(?:recipe|book)"/.test(text)) return parseJson(text, origin);
  const { repeat } = outline(text, origin, { allowTrailingComma: true });
  if (repeat) throw repeat;
  return { value: parse(text, [], { allowTrailingComma: true }), warnings: [] };
}

/** Finds the charts, or throws at the first fault. Engines do not always say where that is, and never in the same words. */
function outline(
  text: string,
  origin: Location,
  options: ParseOptions,
): { chartOffsets: number[]; repeat?: SkerryError } {
  const keys = new KeyWatch();
  let offsets: number[] = [];
  let depth = 0;
  let chartDepth = -1;
  const enter = (offset: number): void => {
    if (++depth <= MAX_NESTING) return;
    const message = `The JSON is nested deeper than the limit of ${MAX_NESTING} levels.`;
    throw new SkerryError("too-deep", message, locator(text, origin)(offset));
  };
  const visitor: JSONVisitor = {
    onObjectBegin(offset) {
      if (depth === chartDepth) offsets.push(offset);
      enter(offset);
      keys.open(depth, offset);
    },
    onArrayBegin(offset) {
      if (depth === 0) chartDepth = 1;
      enter(offset);
    },
    onObjectProperty(key, offset) {
      keys.see(depth, key, offset);
      if (depth !== 1) return;
      chartDepth = key === "charts" ? 2 : -1;
      // Of a repeated key, `JSON.parse` keeps the last.
      if (key === "charts") offsets = [];
    },
    onObjectEnd: () => depth--,
    onArrayEnd: () => depth--,
    onError(error, offset, length) {
      const isCut = printParseErrorCode(error) === "UnexpectedEndOfString" && offset + length === text.length;
      throw syntaxError(text, isCut ? text.length : offset, origin);
    },
  };
  visit(text, visitor, options);
  return { chartOffsets: offsets, repeat: keys.error(locator(text, origin)) };
}

/** Finds repeated keys without making anything for each object, of which a pack has millions. */
class KeyWatch {
  /** At each depth: where the current object begins, and where the last one with each key began. */
  private readonly levels: { start: number; owners: Map<string, number> }[] = [];
  private first?: { key: string; offset: number };
  private repeats = 0;

  open(depth: number, start: number): void {
    this.levels[depth] ??= { start, owners: new Map() };
    this.levels[depth].start = start;
  }

  see(depth: number, key: string, offset: number): void {
    const { start, owners } = this.levels[depth];
    if (owners.get(key) !== start) owners.set(key, start);
    else if (this.repeats++ === 0) this.first = { key, offset };
  }

  error(locate: (offset: number) => Location): SkerryError | undefined {
    if (!this.first) return undefined;
    const more = this.repeats > 1 ? ` The text has ${countOf(this.repeats - 1, "more such repeat")}.` : "";
    const message = `The key ${quote(this.first.key)} is repeated, and only its last value counts.${more}`;
    return new SkerryError("repeated-key", message, locate(this.first.offset));
  }
}

function syntaxError(text: string, offset: number, origin: Location): SkerryError {
  const fault = (words: string, at = offset): SkerryError =>
    new SkerryError("bad-json", `The JSON ${words}.`, locator(text, origin)(at));
  if (offset >= text.length) return fault("ends too early");
  const rest = text.slice(offset, offset + 20).split(/[\r\n]/)[0];
  const before = text.slice(0, offset).trimEnd();
  if (/^[}\]]/.test(rest) && before.endsWith(",")) return fault("has a comma with nothing after it", before.length - 1);
  return fault(`is not valid at ${quote(rest)}`);
}

/** The text up to the first closing brace that is not in a string: a flat object, without whatever follows it. */
export function toClosingBrace(text: string): string {
  const scanner = createScanner(text);
  while (scanner.getPosition() < text.length && text[scanner.getTokenOffset()] !== "}") scanner.scan();
  return text.slice(0, scanner.getPosition());
}
