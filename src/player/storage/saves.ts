import type { Chart } from "../../index.js";
import { type Fields, Store, type Trouble } from "../../page/store.js";
import { AttemptLog } from "./attempts.js";
import {
  type Attempt,
  attemptOf,
  type FreshChart,
  freshDocument,
  type Progress,
  parseFresh,
  parseProgress,
  parseSettings,
  parseTurn,
  SAVE_VERSION,
  type Settings,
} from "./documents.js";

/** All that names a chart's saved play. */
export interface ChartPlace {
  readonly packId: string;
  readonly chartId: string;
  readonly fingerprint: string;
}

export interface SavedChart extends ChartPlace {
  readonly chart: Chart;
}

type Kind = "progress" | "results" | "unfinished";

function chartKey(kind: Kind, { packId, chartId }: ChartPlace): string {
  return `${kind}:${encodeURIComponent(packId)}/${encodeURIComponent(chartId)}/`;
}

/** With the fingerprint in the key, play on other clues is neither read nor overwritten. */
function keyOf(kind: Kind, place: ChartPlace): string {
  return chartKey(kind, place) + place.fingerprint;
}

function withoutHistory(key: string, fields: Fields): Fields {
  return key.startsWith("progress:") ? { ...fields, undo: [], redo: [] } : fields;
}

/** All that the page remembers. Nothing is cached, because another tab may be writing too. */
export class Saves {
  private readonly store: Store;
  private readonly results: AttemptLog;
  private readonly givenUp: AttemptLog;
  private knownTurn: number;

  constructor(storage: () => Storage, report: (trouble: Trouble) => void) {
    this.store = new Store(SAVE_VERSION, storage, report, withoutHistory);
    this.results = new AttemptLog(this.store, "finishes");
    this.givenUp = new AttemptLog(this.store, "attempts");
    this.knownTurn = this.turn();
  }

  /** Whether anything would be lost if the page closed now. */
  get hasUnsaved(): boolean {
    return this.store.hasUnsaved || this.results.hasUnsaved || this.givenUp.hasUnsaved;
  }

  /** Stores what is waiting, and puts back any attempt that another tab has overwritten. */
  retry(): void {
    this.results.doubt();
    this.givenUp.doubt();
    this.flush();
  }

  settings(): Settings {
    return this.store.read("settings", parseSettings) ?? parseSettings({});
  }

  changeSettings(changes: Partial<Settings>): void {
    const settings = this.settings();
    if (changes.name !== undefined) this.nameTheNameless(settings.name);
    this.save("settings", { ...settings, ...changes });
  }

  /** Grows with each New player. */
  turn(): number {
    return this.store.read("turn", parseTurn) ?? 0;
  }

  /** Clears these charts and the name for a new player, and keeps the attempts that were still open. */
  handOver(entries: readonly SavedChart[], now: number): void {
    for (const entry of entries) {
      const open = this.openAttempt(entry);
      if (open) this.givenUp.add(keyOf("unfinished", entry), [open]);
      this.clearProgress(entry);
    }
    this.knownTurn = Math.max(now, this.turn() + 1);
    this.store.hold("turn", { began: this.knownTurn });
    this.changeSettings({ name: "" });
  }

  progress(entry: SavedChart): Progress | undefined {
    return this.store.read(keyOf("progress", entry), (fields) => parseProgress(entry.chart, fields));
  }

  saveProgress(place: ChartPlace, progress: Progress): void {
    this.save(keyOf("progress", place), progress);
  }

  clearProgress(place: ChartPlace): void {
    this.store.remove(keyOf("progress", place));
  }

  /** Whether a chart of this id was played before, but only with other clues. */
  hasOnlyOutdatedProgress(place: ChartPlace): boolean {
    const keys = this.store.keysFrom(chartKey("progress", place));
    return keys.length > 0 && !keys.includes(keyOf("progress", place));
  }

  finishes(place: ChartPlace): readonly Attempt[] {
    return this.results.read(keyOf("results", place));
  }

  /** One that is here already only takes its later name. */
  addFinishes(place: ChartPlace, finishes: readonly Attempt[]): void {
    this.holdFinishes(place, finishes);
    this.flush();
  }

  /** As `addFinishes`, but they wait for the next retry. Says how many are new. */
  holdFinishes(place: ChartPlace, finishes: readonly Attempt[]): number {
    const before = this.finishes(place).length;
    this.results.add(keyOf("results", place), finishes);
    return this.finishes(place).length - before;
  }

  hasUnsavedFinish(place: ChartPlace): boolean {
    return this.results.isUnsaved(keyOf("results", place));
  }

  /** The attempts that earlier players left unfinished. */
  leftAttempts(place: ChartPlace): readonly Attempt[] {
    return this.givenUp.read(keyOf("unfinished", place));
  }

  openAttempt(entry: SavedChart): Attempt | undefined {
    const progress = this.progress(entry);
    return progress && !progress.solved ? attemptOf(progress, progress.name ?? this.settings().name) : undefined;
  }

  /** The charts that New puzzle made on any page, newest first. */
  freshCharts(): readonly FreshChart[] {
    return this.store.read("fresh", parseFresh) ?? [];
  }

  saveFreshCharts(charts: readonly FreshChart[]): void {
    this.save("fresh", freshDocument(charts));
  }

  /** Skerry 1.0 put no name on an open attempt, which would therefore pass to each new name. */
  private nameTheNameless(name: string): void {
    for (const key of this.store.keysFrom("progress:")) {
      const fields = this.store.read(key, (all) => all);
      if (fields && fields.name === undefined) this.store.hold(key, { ...fields, name });
    }
  }

  private save(key: string, document: object): void {
    this.heedTurn();
    this.store.hold(key, document);
    this.flush();
  }

  /** Finishes go first, and no chart is stored as solved before its finish is. */
  private flush(): void {
    this.heedTurn();
    this.results.save();
    this.store.retry((key) => !this.results.isUnsaved(key.replace(/^progress:/, "results:")));
    this.givenUp.save();
  }

  /** After New player in another tab, the last player's boards and name must not come back from memory. */
  private heedTurn(): void {
    const turn = this.turn();
    if (turn <= this.knownTurn) return;
    this.knownTurn = turn;
    this.store.abandon("progress:");
    this.store.abandon("settings");
  }
}
