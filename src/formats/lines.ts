import { SkerryError } from "../model/problem.js";
import { MAX_LINE_LENGTH } from "./limits.js";

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** How many characters come before the text, where it is only a part of its line. */
  readonly indent?: number;
}

/** A piece of a line, with the column where it starts. */
export interface Field {
  readonly text: string;
  readonly column: number;
}

/** Lazy, so that a refusal need not wait for the rest of a large input. */
export function* linesOf(text: string, source?: string): Generator<Line> {
  const lineBreak = /\r\r?\n|[\r\n]/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const match = lineBreak.exec(text);
    const end = match?.index ?? text.length;
    if (end - start > MAX_LINE_LENGTH) {
      const message = `The line is longer than the limit of ${MAX_LINE_LENGTH} characters.`;
      throw new SkerryError("too-large", message, { source, line: number, column: 1 });
    }
    yield { text: text.slice(start, end), number };
    start = match ? lineBreak.lastIndex : end;
  }
}

export function isBlankOrComment({ text }: Line): boolean {
  return /^\s*(?:\/\/|$)/.test(text);
}

/** Well past the widest board, so that a row which is cut off here is still refused as too wide. */
export const MAX_FIELDS = 512;

/** The matches of a global pattern: by default, the words between spaces. */
export function fieldsOf(text: string, pattern = /\S+/g): Field[] {
  const fields: Field[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match && fields.length < MAX_FIELDS; match = pattern.exec(text)) {
    fields.push({ text: match[0], column: match.index + 1 });
  }
  return fields;
}

/** For formats that keep a title on one line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ").trim();
}

/** Lines that several readers take turns at. */
export class LineReader {
  private readonly source: Iterator<Line, undefined>;
  /** The next line last. */
  private readonly returned: Line[] = [];

  constructor(lines: Iterable<Line>) {
    this.source = lines[Symbol.iterator]();
  }

  next(): Line | undefined {
    return this.returned.pop() ?? this.source.next().value;
  }

  peek(): Line | undefined {
    const line = this.next();
    if (line) this.putBack([line]);
    return line;
  }

  putBack(lines: readonly Line[]): void {
    this.returned.push(...lines.toReversed());
  }

  /** The lines before the first that `stops`, which is left for the next reader. */
  *until(stops: (line: Line) => boolean): Generator<Line> {
    for (let line = this.next(); line; line = this.next()) {
      if (stops(line)) return this.putBack([line]);
      yield line;
    }
  }
}
