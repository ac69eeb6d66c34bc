import { SkerryError } from "../model/problem.js";
import { parseJson } from "./json.js";
import { requireInputSize } from "./limits.js";
import { linesOf } from "./lines.js";
import { HEAD_LENGTH, isPackText, readPack, withoutMark } from "./pack.js";
import { Collector, type Reading, type ReadOptions } from "./reading.js";
import { readJsonLines, readRecordDocument } from "./records.js";
import { readGrids } from "./text.js";

/** Reads the charts in any format. Throws only where the input as a whole cannot be read. */
export function readCharts(input: string, options: ReadOptions = {}): Reading {
  if (isPackText(input)) return readPack(input, options);
  requireInputSize(input.length, options.source);
  const text = withoutMark(input);
  const collector = new Collector(options);
  const head = text.slice(0, HEAD_LENGTH);
  if (/^\s*(?:\[\s*[[{\]]|\{\s*\n)/.test(head)) readRecordDocument(text, parseJson(text, collector.at(1)), collector);
  else if (/^[ \t]*\{/m.test(head)) readJsonLines(text, collector);
  else {
    const [stray] = readGrids(linesOf(text, options.source), collector);
    if (stray) collector.reject(new SkerryError("no-grid", "No grid follows this line.", collector.at(stray.number)));
  }
  return collector.finish();
}
