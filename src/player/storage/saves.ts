import { type Chart, isSolved } from "../../index.js";
import { type Fields, Store, type Trouble } from "../../page/store.js";
import { AttemptLog, isAmong, renamed } from "./attempts.js";
import {
  type Attempt,
  attemptOf,
  type FreshChart,
  freshDocument,
  type Progress,
  parseFresh,
  parsePlayer,
  parseProgress,
  parseSettings,
  parseTurn,
  SAVE_VERSION,
  type Settings,
} from "./documents.js";
import { migrate } from "./migration.js";

/** All that names a chart's board. Its finishes go by the fingerprint alone. */
export interface ChartPlace {
  readonly packId: string;
  readonly chartId: string;
  readonly fingerprint: string;
}

export interface SavedChart extends ChartPlace {
  readonly chart: Chart;
  readonly fresh?: FreshChart;
}

const FRESH = "new:";

function boardsKey({ packId, chartId }: ChartPlace): string {
  return `progress:${encodeURIComponent(packId)}/${encodeURIComponent(chartId)}/`;
}

/** With the fingerprint in the key, play on other clues is neither read nor overwritten. */
function boardKey(place: ChartPlace): string {
  return boardsKey(place) + place.fingerprint;
}

function withoutHistory(key: string, fields: Fields): Fields {
  return key.startsWith("progress:") ? { ...fields, undo: [], redo: [] } : fields;
}

/** All that the page remembers. Nothing is cached, because another tab may be writing too. */
export class Saves {
  private readonly store: Store;
  readonly finishes: AttemptLog;
  /** The attempts that earlier players left unfinished. */
  readonly left: AttemptLog;
  private knownTurn: number;

  constructor(storage: () => Storage, report: (trouble: Trouble) => void) {
    this.store = new Store(SAVE_VERSION, storage, report, withoutHistory);
    this.finishes = new AttemptLog(this.store, "finishes:");
    this.left = new AttemptLog(this.store, "left:");
    this.knownTurn = this.turn();
    migrate(this.store, this);
    this.flush();
  }

  /** Whether anything would be lost if the page closed now. */
  get hasUnsaved(): boolean {
    return this.store.hasUnsaved || this.finishes.hasUnsaved || this.left.hasUnsaved;
  }

  /** Whether a finish of this chart is not stored, or the clues that it needs. */
  hasUnsavedFinish(fingerprint: string): boolean {
    return this.finishes.isUnsaved(fingerprint) || this.store.isUnsaved(FRESH + fingerprint);
  }

  /** Stores what is waiting, and puts back any attempt that another tab has overwritten. */
  retry(): void {
    this.finishes.doubt();
    this.left.doubt();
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

  /** The id of whoever is playing. Each turn has its own. */
  player(): string {
    this.heedTurn();
    const [known, turn] = [this.store.read("player", parsePlayer), this.turn()];
    if (known?.turn === turn) return known.id;
    const id = Math.random().toString(16).slice(2, 10);
    this.store.hold("player", { id, turn });
    this.store.retry((key) => key === "player");
    return id;
  }

  /** Gives the player at hand the attempts that are under no name: their own, or those of another id. */
  claim(unnamed: string = this.player()): void {
    const [{ name }, player] = [this.settings(), this.player()];
    if (name === "" && unnamed === player) return;
    for (const log of [this.finishes, this.left]) {
      for (const fingerprint of log.fingerprints()) {
        const theirs = log.read(fingerprint).filter((attempt) => attempt.name === "" && attempt.player === unnamed);
        const claimed = theirs.map((attempt) => renamed({ ...attempt, player }, name));
        log.add(fingerprint, claimed);
      }
    }
    this.flush();
  }

  /** Clears these charts and the name for a new player, and keeps every attempt. */
  handOver(entries: readonly SavedChart[], now: number): void {
    this.recoverFinishes(entries);
    for (const entry of entries) {
      const open = this.openAttempt(entry);
      if (open) this.left.add(entry.fingerprint, [open]);
      // An attempt is smaller than its board, so this makes room for one that is waiting.
      this.clearProgress(entry);
    }
    this.claim();
    this.knownTurn = Math.max(now, this.turn() + 1);
    this.store.hold("turn", { began: this.knownTurn });
    this.changeSettings({ name: "" });
  }

  progress(entry: SavedChart): Progress | undefined {
    return this.store.read(boardKey(entry), (fields) => parseProgress(entry.chart, fields));
  }

  saveProgress(entry: SavedChart, progress: Progress): void {
    // Another tab may have dropped the chart as unplayed.
    if (entry.fresh && !this.freshChart(entry.fingerprint)) this.holdFreshChart(entry.fresh);
    this.save(boardKey(entry), progress);
  }

  clearProgress(place: ChartPlace): void {
    this.store.remove(boardKey(place));
  }

  /** Whether a chart of this id was played before, but only with other clues. */
  hasOnlyOutdatedProgress(place: ChartPlace): boolean {
    const keys = this.store.keysFrom(boardsKey(place));
    return keys.length > 0 && !keys.includes(boardKey(place));
  }

  /** Stores a board as solved, and files its finish. The board holds all of the finish, in case only it fits. */
  finish(entry: SavedChart, board: Progress): Progress {
    const solved = { ...board, solved: true, everSolved: true, undo: [], redo: [] };
    if (!board.solved) this.saveProgress(entry, solved);
    if (!isAmong(this.finishes.read(entry.fingerprint), board)) {
      this.finishes.add(entry.fingerprint, [this.attemptOn(board)]);
      this.flush();
    }
    // Where neither fits, the unsolved board that is stored gives its room to the finish, which is smaller.
    if (!board.everSolved && this.finishes.isUnsaved(entry.fingerprint) && this.store.isUnsaved(boardKey(entry))) {
      this.clearProgress(entry);
      this.saveProgress(entry, solved);
    }
    return solved;
  }

  /** Files the finishes that found no room before their page closed. */
  recoverFinishes(entries: readonly SavedChart[]): void {
    for (const entry of entries) {
      const board = this.progress(entry);
      if (board && (board.solved || isSolved(entry.chart, board.marks))) this.finish(entry, board);
    }
  }

  openAttempt(entry: SavedChart): Attempt | undefined {
    const board = this.progress(entry);
    return board && !board.solved ? this.attemptOn(board) : undefined;
  }

  freshChart(fingerprint: string): FreshChart | undefined {
    return this.store.read(FRESH + fingerprint, (fields) => parseFresh(fingerprint, fields));
  }

  /** The charts that New puzzle made on any page, newest first. Each has a key of its own, so no tab undoes another. */
  freshCharts(): FreshChart[] {
    const all = this.store.keysFrom(FRESH).flatMap((key) => this.freshChart(key.slice(FRESH.length)) ?? []);
    return all.sort((a, b) => b.number - a.number);
  }

  /** It waits for the next save. */
  holdFreshChart(fresh: FreshChart): void {
    this.store.hold(FRESH + fresh.fingerprint, freshDocument(fresh));
  }

  dropFreshChart(place: ChartPlace): void {
    this.clearProgress(place);
    this.store.remove(FRESH + place.fingerprint);
  }

  private attemptOn(board: Progress): Attempt {
    return attemptOf(board, board.name ?? this.settings().name, this.player());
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

  /** Finishes and their clues go first. While a finish waits, its board stays as it is stored, as the only copy. */
  private flush(): void {
    this.heedTurn();
    this.store.retry((key) => key.startsWith(FRESH));
    this.finishes.save();
    this.left.save();
    this.store.retry((key) => !this.finishes.isUnsaved(key.split("/")[2]));
  }

  /** After New player in another tab, the last player's boards and name must not come back from memory. */
  private heedTurn(): void {
    const turn = this.turn();
    if (turn <= this.knownTurn) return;
    this.knownTurn = turn;
    for (const start of ["progress:", "settings", "player"]) this.store.abandon(start);
  }
}
