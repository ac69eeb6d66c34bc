import type { Chart } from "../model/chart.js";
import type { Pack } from "../model/pack.js";
import { attempt, type Location, SkerryError } from "../model/problem.js";
import { validatePack } from "../pack/pack.js";
import { isObject, type JsonObject, locator, parseJson } from "./json.js";
import { MAX_LEADING_ERRORS, requireInputSize } from "./limits.js";
import type { ReadEntry, Reading } from "./reading.js";

/** Enough of an input to tell its format by. */
export const HEAD_LENGTH = 2 ** 16;

/** Whether the text is to be read as a pack. Callers that must start fast can then skip the other readers. */
export function isPackText(text: string): boolean {
  const head = text.slice(0, HEAD_LENGTH).trimStart();
  if (!head.startsWith("{") || head.startsWith("{\\rtf")) return false;
  if (/"format"\s*:\s*"skerry-|"charts"\s*:\s*\[/.test(head)) return true;
  // A record has rows, a grid or a link.
  return !/"(?:rows|grid)"\s*:|[?#]\w+\\?[/=]|[\r\n]\{/.test(head);
}

export function readPack(input: string, { source }: { readonly source?: string } = {}): Reading {
  requireInputSize(input.length, source);
  const text = withoutMark(input);
  const { value, chartOffsets, warnings } = parseJson(text, { source });
  const locate = locator(text, { source });
  const pack = attempt(() => validatePack(value, source));
  if (!(pack instanceof SkerryError)) {
    const entries = pack.charts.map((chart, index) => ({ chart, location: lineOf(locate(chartOffsets[index])) }));
    return { pack, entries, warnings };
  }
  if (!isObject(value) || !Array.isArray(value.charts) || !value.charts.every(isObject)) throw pack;
  const empty = validatePack({ ...value, charts: [] }, source);
  const entries: ReadEntry[] = [];
  const charts: Chart[] = [];
  for (const [index, chart] of value.charts.entries()) {
    const entry = readAlone(empty, chart, index, locate(chartOffsets[index]));
    entries.push(entry);
    if ("chart" in entry) charts.push(entry.chart);
    if (charts.length === 0 && entries.length === MAX_LEADING_ERRORS) break;
  }
  if (charts.length > 0) return { pack: { ...empty, charts }, entries, warnings };
  throw "error" in entries[0] ? entries[0].error : pack;
}

export function withoutMark(text: string): string {
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}

function lineOf({ source, line }: Location): Location {
  return { source, line };
}

/** Validates one chart of a damaged pack, so that the sound ones can go on. */
function readAlone(empty: Pack, chart: JsonObject, index: number, location: Location): ReadEntry {
  const outcome = attempt(() => validatePack({ ...empty, charts: [chart] }));
  if (!(outcome instanceof SkerryError)) return { chart: outcome.charts[0], location: lineOf(location) };
  const id = typeof chart.id === "string" && chart.id.trim() ? chart.id : `${empty.id}-${index + 1}`;
  const message = outcome.message.replace(/^In chart number 1\b/, `In chart number ${index + 1}`);
  return { id, error: new SkerryError(outcome.code, message, location) };
}
