import { type Chart, type Pack, type ReadOptions, readCharts, SkerryError } from "../../index.js";
import { requireRoomFor } from "../data/page.js";

/** Far above a pack of as many charts as the editor takes, and well below what would stall the page. */
export const MAX_FILE_MB = 20;

export interface Opened {
  /** Present if the input was a pack. */
  readonly pack?: Pack;
  readonly charts: readonly Chart[];
  /** What was guessed, and what could not be read. */
  readonly notes: readonly string[];
}

/** A pasted text has no name to put before a line's number. */
function sentenceOf({ message }: Pick<Error, "message">): string {
  return message.replace(/^input:(\d+)(?::\d+)?: /, "Line $1: ");
}

/** The charts in a text of any format. Where there are none, it throws a sentence that says why. */
export function openText(text: string, options: ReadOptions): Opened {
  try {
    const { pack, entries, warnings } = readCharts(text, options);
    const charts = entries.flatMap((entry) => ("chart" in entry ? entry.chart : []));
    const errors = entries.flatMap((entry) => ("error" in entry ? entry.error : []));
    if (charts.length === 0) throw errors[0] ?? new SkerryError("no-charts", "The pack has no chart in it.");
    requireRoomFor(charts.length);
    const leftOut = errors.map((error) => `A chart was left out. ${sentenceOf(error)}`);
    return { pack, charts, notes: [...leftOut, ...warnings.map(sentenceOf)] };
  } catch (error) {
    throw error instanceof SkerryError ? new Error(sentenceOf(error)) : error;
  }
}
