import { join } from "node:path";
import type { Pack } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { countOf } from "../../model/text.js";
import { packsByDate } from "../../pack/calendar.js";
import { withoutSeed } from "../../pack/players.js";
import { stringifyPack } from "../../pack/stringify.js";
import { folderForResult, writeOutput } from "../shared/output.js";
import { refuseOverwrite } from "../shared/overwrite.js";
import { note, warn } from "../shared/terminal.js";

/** Writes a small pack for each day, named after its date, so that a site loads only today's. */
export async function writeByDate(pack: Pack, folder: string, sources: readonly string[]): Promise<void> {
  const days = [...packsByDate(withoutSeed(pack))].map(([date, day]) => ({ name: `${date}.json`, day }));
  if (days.length === 0) {
    throw new SkerryError("usage", "--by-date needs charts with a date, as a recipe's calendar makes them.");
  }
  const undated = pack.charts.filter(({ date }) => date === undefined).length;
  if (undated > 0) warn(`Left out ${countOf(undated, "chart")} with no date.`);
  for (const { name } of days) refuseOverwrite(sources, join(folder, name));
  const place = folderForResult(
    folder,
    days.map(({ name }) => name),
  );
  for (const { name, day } of days) await writeOutput(stringifyPack(day), join(place, name));
  note(`Wrote ${countOf(days.length, "day")} to ${place}.`);
}
