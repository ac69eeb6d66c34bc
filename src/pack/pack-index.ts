import { digest, fingerprintOf } from "../model/fingerprint.js";
import type { Pack } from "../model/pack.js";
import type { Problem } from "../model/problem.js";
import validate from "./generated/index.js";
import { requireValid } from "./schema.js";

export const INDEX_FILE = "index.json";
const INDEX_FORMAT = "skerry-index";
const INDEX_VERSION = 1;

export interface IndexEntry {
  readonly id: string;
  readonly title: string;
  readonly description?: string;
  /** The pack's file name, in the index's folder. */
  readonly file: string;
  /** Changes when a chart is added, removed, moved, renamed or given other clues. */
  readonly fingerprint: string;
  readonly families: readonly string[];
  readonly count: number;
  readonly shelves: readonly { readonly id: string; readonly title: string; readonly count: number }[];
}

/** The packs in a folder, for a front end to load first. */
export interface PackIndex {
  readonly format: typeof INDEX_FORMAT;
  readonly version: typeof INDEX_VERSION;
  readonly packs: readonly IndexEntry[];
}

export interface PackFile {
  /** The name within the folder. */
  readonly file: string;
  readonly pack: Pack;
}

export function validateIndex(json: unknown, source?: string): PackIndex {
  requireValid({ name: "index", format: INDEX_FORMAT, version: INDEX_VERSION, validate }, json, source);
  return json as PackIndex;
}

export function buildIndex(files: readonly PackFile[]): PackIndex {
  const packs = files.toSorted((a, b) => (a.file < b.file ? -1 : 1)).map(entryOf);
  return { format: INDEX_FORMAT, version: INDEX_VERSION, packs };
}

export function stringifyIndex(index: PackIndex): string {
  return `${JSON.stringify(validateIndex(index), null, 2)}\n`;
}

/** Where an index and the packs in its folder disagree. */
export function checkIndex(index: PackIndex, files: readonly PackFile[]): Problem[] {
  const unlisted = new Map(files.map((file) => [file.file, file]));
  const ids = new Set<string>();
  const problems: Problem[] = [];
  for (const entry of index.packs) {
    const file = unlisted.get(entry.file);
    if (ids.has(entry.id)) {
      problems.push({ code: "index-duplicate", message: `The index lists the pack id "${entry.id}" twice.` });
    } else if (file) {
      problems.push(...findStaleFields(entry, entryOf(file)));
    } else {
      problems.push({
        code: "index-missing-pack",
        message: `The index lists ${entry.file}, but it is missing or cannot be read as a pack.`,
      });
    }
    ids.add(entry.id);
    unlisted.delete(entry.file);
  }
  for (const file of unlisted.keys()) {
    problems.push({ code: "index-unlisted-pack", message: `The index does not list ${file}.` });
  }
  return problems;
}

function findStaleFields(listed: IndexEntry, actual: IndexEntry): Problem[] {
  const show = (entry: IndexEntry, field: keyof IndexEntry): string =>
    JSON.stringify(entry[field] ?? null, ["id", "title", "count"]);
  return (Object.keys(actual) as (keyof IndexEntry)[])
    .filter((field) => show(listed, field) !== show(actual, field))
    .map((field) => ({
      code: "index-stale",
      message: `The index gives ${listed.file} the ${field} ${show(listed, field)}, but the pack has ${show(actual, field)}.`,
    }));
}

function entryOf({ file, pack }: PackFile): IndexEntry {
  const { id, title, description, charts } = pack;
  const counts = new Map<string, number>();
  for (const { shelf } of charts) if (shelf !== undefined) counts.set(shelf, (counts.get(shelf) ?? 0) + 1);
  const titles = new Map(pack.promises?.shelves?.map((shelf) => [shelf.id, shelf.title]));
  return {
    id,
    title,
    description,
    file,
    fingerprint: digest(JSON.stringify(charts.map((chart) => [chart.id, fingerprintOf(chart)]))),
    families: [...new Set(charts.map((chart) => chart.family))],
    count: charts.length,
    shelves: [...counts].map(([shelf, count]) => ({ id: shelf, title: titles.get(shelf) ?? shelf, count })),
  };
}
