// The file by which browsers share their records, as docs/playing.md describes it.

import { fingerprintOf, type Puzzle, puzzleToRows } from "../../index.js";
import { type Fields, isFields } from "../../page/store.js";
import { countOf } from "../../page/words.js";
import { puzzleOfRows } from "../data/clue-code.js";
import { NAME_RULE, tidyName } from "../data/names.js";
import { type AttemptLog, identityOf } from "../storage/attempts.js";
import { type Attempt, FRESH_PACK, isFreshId, parseAttempts } from "../storage/documents.js";
import { playersFor } from "../storage/migration.js";
import type { ChartPlace, Saves } from "../storage/saves.js";
import type { Catalog } from "./catalog.js";

const FORMAT = "skerry-records";
const VERSION = 1;

/** More than a browser would store. */
export const MAX_RECORDS_BYTES = 10_000_000;

/** Why a file of records is refused. */
export class Refusal extends Error {}

interface ChartRecords extends ChartPlace {
  readonly puzzle?: Puzzle;
  readonly finishes: readonly Attempt[];
  readonly unfinished: readonly Attempt[];
}

/** What a merge changed. */
export interface Merger {
  /** The finishes that were not here before, and how many of them are of charts that this page lacks. */
  readonly added: number;
  readonly elsewhere: number;
  /** The attempts that took another name or player. */
  readonly renamed: number;
  readonly unfinished: number;
  /** The new puzzles that came to this page, or got their clues. */
  readonly puzzles: number;
  /** Whether some of the file is held only in memory. */
  readonly isUnsaved: boolean;
}

export function recordsText(catalog: Catalog, saves: Saves): string {
  const charts = catalog.listed().flatMap(({ packId, chartId, fingerprint, chart }) => {
    const [finishes, unfinished] = [saves.finishes.read(fingerprint), saves.left.read(fingerprint)];
    if (finishes.length + unfinished.length === 0) return [];
    const clues = chart && { family: chart.family, rows: puzzleToRows(chart) };
    return { pack: packId, id: chartId, fingerprint, ...clues, finishes, unfinished };
  });
  return `${JSON.stringify({ format: FORMAT, version: VERSION, charts }, undefined, 2)}\n`;
}

function isId(value: unknown): value is string {
  return typeof value === "string" && value !== "" && !/\p{Cs}/u.test(value);
}

function readAttempts(value: unknown, chart: string): Attempt[] {
  const attempts = parseAttempts(value)?.map((attempt) => {
    const name = tidyName(attempt.name);
    if (name === undefined) throw new Refusal(`${chart} has a finish under a bad name. ${NAME_RULE}`);
    return { ...attempt, name };
  });
  if (!attempts) throw new Refusal(`${chart} has a damaged list of finishes.`);
  return attempts;
}

function readChart(value: unknown, index: number): ChartRecords {
  const chart = `Chart ${index + 1} of the file`;
  const { pack, id, fingerprint, family, rows, finishes, unfinished = [] }: Fields = isFields(value) ? value : {};
  const hasId = pack === FRESH_PACK.id ? isFreshId : isId;
  if (!isId(pack) || !hasId(id) || typeof fingerprint !== "string" || !/^[0-9a-f]{16}$/.test(fingerprint)) {
    throw new Refusal(`${chart} lacks its pack, its id or its fingerprint.`);
  }
  const puzzle = puzzleOfRows(family, rows);
  if (rows !== undefined && (!puzzle || fingerprintOf(puzzle) !== fingerprint)) {
    throw new Refusal(`${chart} has clues that are damaged, or are not those of its fingerprint.`);
  }
  const attempts = { finishes: readAttempts(finishes, chart), unfinished: readAttempts(unfinished, chart) };
  return { packId: pack, chartId: id, fingerprint, puzzle, ...attempts };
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

function addTo(log: AttemptLog, fingerprint: string, attempts: readonly Attempt[]): { added: number; renamed: number } {
  const before = new Map(log.read(fingerprint).map((attempt) => [identityOf(attempt), attempt]));
  log.add(fingerprint, attempts);
  const after = log.read(fingerprint);
  const renamed = after.filter((attempt) => {
    const { name, player } = before.get(identityOf(attempt)) ?? attempt;
    return name !== attempt.name || (name === "" && player !== attempt.player);
  });
  return { added: after.length - before.size, renamed: renamed.length };
}

/** Adds all of a file's attempts and new puzzles, or throws a `Refusal` and adds none. */
export function mergeRecords(text: string, catalog: Catalog, saves: Saves): Merger {
  const charts = readRecords(text);
  const here = new Map(catalog.listed().map((listed) => [listed.fingerprint, listed]));
  const puzzles = charts.filter(({ packId, fingerprint, puzzle }) => {
    const listed = here.get(fingerprint);
    return listed ? puzzle && !listed.chart : packId === FRESH_PACK.id;
  });
  catalog.holdFresh(
    puzzles.map(({ chartId: id, fingerprint, puzzle }) => ({ id, fingerprint, chart: puzzle && { id, ...puzzle } })),
  );
  const merger = { added: 0, elsewhere: 0, renamed: 0, unfinished: 0, puzzles: puzzles.length };
  const withPlayers = playersFor(charts.flatMap(({ finishes }) => finishes));
  for (const { packId, fingerprint, finishes, unfinished } of charts) {
    const won = addTo(saves.finishes, fingerprint, withPlayers(finishes, saves.finishes.read(fingerprint)));
    const left = addTo(saves.left, fingerprint, unfinished);
    merger.added += won.added;
    merger.unfinished += left.added;
    merger.renamed += won.renamed + left.renamed;
    if (!here.has(fingerprint) && packId !== FRESH_PACK.id) merger.elsewhere += won.added;
  }
  saves.retry();
  const isUnsaved = charts.some(
    ({ fingerprint }) => saves.hasUnsavedFinish(fingerprint) || saves.left.isUnsaved(fingerprint),
  );
  return { ...merger, isUnsaved };
}

export function mergerText({ added, elsewhere, renamed, unfinished, puzzles, isUnsaved }: Merger): string {
  if (isUnsaved) {
    return "The browser could not store all of it. The rest shows only until this page closes, so keep the file.";
  }
  const gains = [
    added > 0 && countOf(added, "finish", "finishes"),
    unfinished > 0 && countOf(unfinished, "unfinished attempt"),
    puzzles > 0 && countOf(puzzles, "new puzzle"),
  ].filter((gain) => gain !== false);
  const sentences = [
    gains.length > 0 && `Added ${new Intl.ListFormat("en-GB").format(gains)}.`,
    elsewhere > 0 && `This page lacks the chart for ${elsewhere}, kept for a page that has it.`,
    renamed > 0 && `Changed the name on ${countOf(renamed, "attempt")}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Nothing in it is new.";
}
