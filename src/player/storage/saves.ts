import { type Chart, SkerryError, validatePack } from "../../index.js";
import type { Fields, Store } from "../../page/store.js";
import { type Finish, type Progress, parseProgress, parseResults, parseSettings, type Settings } from "./documents.js";

export const FRESH_PACK = { format: "skerry-pack", version: 1, id: "fresh", title: "New puzzles" } as const;

/** A chart, with all that names its saved play. */
export interface SavedChart {
  readonly packId: string;
  readonly chartId: string;
  readonly chart: Chart;
  readonly fingerprint: string;
}

function chartKey(kind: "progress" | "results", { packId, chartId }: SavedChart): string {
  return `${kind}:${encodeURIComponent(packId)}/${encodeURIComponent(chartId)}/`;
}

/** With the fingerprint in the key, play on other clues is neither read nor overwritten. */
function keyOf(kind: "progress" | "results", entry: SavedChart): string {
  return chartKey(kind, entry) + entry.fingerprint;
}

function parseFresh({ pack }: Fields): readonly Chart[] | undefined {
  try {
    return validatePack(pack).charts;
  } catch (error) {
    if (error instanceof SkerryError) return undefined;
    throw error;
  }
}

/** All that the page remembers. Nothing is cached, because another tab may be writing too. */
export class Saves {
  constructor(private readonly store: Store) {}

  settings(): Settings {
    return this.store.read("settings", parseSettings) ?? parseSettings({});
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.write("settings", { ...this.settings(), ...changes });
  }

  progress(entry: SavedChart): Progress | undefined {
    return this.store.read(keyOf("progress", entry), (fields) => parseProgress(entry.chart, fields));
  }

  saveProgress(entry: SavedChart, progress: Progress): void {
    this.store.write(keyOf("progress", entry), progress);
  }

  clearProgress(entry: SavedChart): void {
    this.store.remove(keyOf("progress", entry));
  }

  forget(entry: SavedChart): void {
    this.clearProgress(entry);
    this.store.remove(keyOf("results", entry));
  }

  /** Whether a chart of this id was played before, but only with other clues. */
  hasOnlyOutdatedProgress(entry: SavedChart): boolean {
    const keys = this.store.keysFrom(chartKey("progress", entry));
    return keys.length > 0 && !keys.includes(keyOf("progress", entry));
  }

  finishes(entry: SavedChart): readonly Finish[] {
    return this.store.read(keyOf("results", entry), parseResults)?.finishes ?? [];
  }

  saveFinishes(entry: SavedChart, finishes: readonly Finish[]): void {
    this.store.write(keyOf("results", entry), { finishes });
  }

  /** The charts that New puzzle made, newest first. */
  freshCharts(): readonly Chart[] {
    return this.store.read("fresh", parseFresh) ?? [];
  }

  saveFreshCharts(charts: readonly Chart[]): void {
    this.store.write("fresh", { pack: { ...FRESH_PACK, charts } });
  }
}
