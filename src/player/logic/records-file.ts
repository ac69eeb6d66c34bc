// The file by which browsers share their records, as docs/playing.md describes it.

import { isFields } from "../../page/store.js";
import { NAME_RULE, tidyName } from "../data/names.js";
import { type Attempt, parseAttempts } from "../storage/documents.js";
import type { ChartPlace, Saves } from "../storage/saves.js";

const FORMAT = "skerry-records";
const VERSION = 1;

/** More than a browser would store. */
export const MAX_RECORDS_BYTES = 10_000_000;

/** Why a file of records is refused. */
export class Refusal extends Error {}

interface ChartRecords extends ChartPlace {
  readonly finishes: readonly Attempt[];
}

export interface Merger {
  /** The finishes that were not here before, and how many of them are of charts that this page lacks. */
  readonly added: number;
  readonly elsewhere: number;
}

export function recordsText(places: readonly ChartPlace[], saves: Saves): string {
  const charts = places
    .map((place) => ({
      ...{ pack: place.packId, id: place.chartId, fingerprint: place.fingerprint },
      finishes: saves.finishes(place),
    }))
    .filter(({ finishes }) => finishes.length > 0);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, charts }, undefined, 2)}\n`;
}

function isId(value: unknown): value is string {
  return typeof value === "string" && value !== "" && !/\p{Cs}/u.test(value);
}

function readChart(value: unknown, index: number): ChartRecords {
  const chart = `Chart ${index + 1} of the file`;
  const { pack, id, fingerprint, finishes: listed } = isFields(value) ? value : ({} as Record<string, unknown>);
  if (!isId(pack) || !isId(id) || typeof fingerprint !== "string" || !/^[0-9a-f]{16}$/.test(fingerprint)) {
    throw new Refusal(`${chart} lacks its pack, its id or its fingerprint.`);
  }
  const finishes = parseAttempts(listed)?.map((finish) => {
    const name = tidyName(finish.name);
    if (name === undefined) throw new Refusal(`${chart} has a finish under a bad name. ${NAME_RULE}`);
    return { ...finish, name };
  });
  if (!finishes) throw new Refusal(`${chart} has a damaged list of finishes.`);
  return { packId: pack, chartId: id, fingerprint, finishes };
}

function readRecords(text: string): ChartRecords[] {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal("The file is not JSON, or is cut short.");
  }
  if (!isFields(value) || value.format !== FORMAT) throw new Refusal("The file is not one that Save records wrote.");
  if (Number(value.version) > VERSION) throw new Refusal("The file comes from a newer Skerry.");
  if (value.version !== VERSION || !Array.isArray(value.charts)) {
    throw new Refusal("The file lacks its version or its list of charts.");
  }
  return value.charts.map(readChart);
}

/** Adds all of a file's finishes, or throws a `Refusal` and adds none. */
export function mergeRecords(text: string, places: readonly ChartPlace[], saves: Saves): Merger {
  let [added, elsewhere] = [0, 0];
  for (const chart of readRecords(text)) {
    // The same clues are the same chart, though the other page may have had it under another id.
    const twins = places.filter(({ fingerprint }) => fingerprint === chart.fingerprint);
    const here = twins.find(({ packId, chartId }) => packId === chart.packId && chartId === chart.chartId) ?? twins[0];
    const gain = saves.holdFinishes(here ?? chart, chart.finishes);
    added += gain;
    if (!here) elsewhere += gain;
  }
  saves.retry();
  return { added, elsewhere };
}
