import { join } from "node:path";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { packsByDate } from "../../pack/calendar.js";
import { stringifyPack } from "../../pack/stringify.js";
import { writeOutput } from "../shared/output.js";
import { refuseOverwrite } from "../shared/overwrite.js";
import { note, warn } from "../shared/terminal.js";

/** Writes a small pack for each day, named after its date, so that a site loads only today's. */
export async function writeByDate(pack: Pack, folder: string, sources: readonly string[]): Promise<void> {
  const files = [...packsByDate(pack)].map(([date, day]) => ({ path: join(folder, `${date}.json`), day }));
  if (files.length === 0) {
    throw new SkerryError("usage", "--by-date needs charts with a date, as a recipe's calendar makes them.");
  }
  const undated = pack.charts.filter(({ date }) => date === undefined).length;
  if (undated > 0) warn(`Left out ${countOf(undated, "chart")} with no date.`);
  for (const { path } of files) refuseOverwrite(sources, path);
  for (const { path, day } of files) await writeOutput(stringifyPack(day), path);
  note(`Wrote ${countOf(files.length, "day")} to ${folder}.`);
}
