// Reading records from a stream that may never end, in bounded memory.

import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { isObject, parseJson } from "../../formats/json.js";
import { MAX_LINE_LENGTH } from "../../formats/limits.js";
import type { Line } from "../../formats/lines.js";
import { withoutMark } from "../../formats/pack.js";
import { Collector, type ReadEntry, type ReadOptions } from "../../formats/reading.js";
import { readJsonLines } from "../../formats/records.js";
import { attempt, type Problem, SkerryError } from "../../model/problem.js";

/** Each line as soon as it ends. One that is past the limit is cut just past it, where `readline` would hold it all. */
export async function* linesFrom(chunks: AsyncIterable<string>): AsyncGenerator<Line> {
  let [text, number] = ["", 0];
  for await (const chunk of chunks) {
    for (const [index, piece] of chunk.split("\n").entries()) {
      if (index > 0) {
        yield { text: withoutMark(text), number: ++number };
        text = "";
      }
      text = (text + piece).slice(0, MAX_LINE_LENGTH + 2);
    }
  }
  if (text) yield { text: withoutMark(text), number: ++number };
}

export interface Request {
  /** As JSON. */
  readonly id: string;
  readonly entry: ReadEntry | { readonly error: SkerryError };
  readonly warnings?: readonly Problem[];
}

export function readRequest(line: Line, options: ReadOptions): Request {
  const collector = new Collector(options);
  const parsed = attempt(() => {
    if (line.text.length <= MAX_LINE_LENGTH) return parseJson(line.text, collector.at(line.number));
    const message = `The line is longer than the limit of ${MAX_LINE_LENGTH} characters.`;
    throw new SkerryError("too-large", message, collector.at(line.number));
  });
  if (parsed instanceof SkerryError) return { id: "null", entry: { error: parsed } };
  const id = idOf(parsed.value, line.text);
  const [repeat] = parsed.warnings;
  if (repeat) return { id, entry: { error: new SkerryError(repeat.code, repeat.message) } };
  readJsonLines([line], collector);
  const reading = attempt(() => collector.finish());
  if (reading instanceof SkerryError) return { id, entry: { error: reading } };
  return { id, entry: reading.entries[0], warnings: reading.warnings };
}

/** A number goes back as it was written, since a server's id may have more digits than a double. */
function idOf(record: unknown, text: string): string {
  const id = isObject(record) ? (record.id ?? null) : null;
  const tree = typeof id === "number" && !Number.isSafeInteger(id) ? parseTree(text) : undefined;
  const node = tree && findNodeAtLocation(tree, ["id"]);
  return node ? text.slice(node.offset, node.offset + node.length) : JSON.stringify(id);
}
