import { type Chart, fingerprintOf } from "../../index.js";
import type { Draft, PackDraft, Snapshot } from "../data/draft.js";
import type { History } from "../storage/documents.js";
import type { EditorStorage } from "../storage/editor-storage.js";

const HISTORY_LIMIT = 200;

/** What names a chart. Undo leaves it alone. */
export type Details = Pick<Chart, "id" | "title" | "author" | "shelf">;

function snapshotOf({ chart, locked }: Snapshot): Snapshot {
  return { chart, locked };
}

function isSame(a: Snapshot, b: Snapshot): boolean {
  return fingerprintOf(a.chart) === fingerprintOf(b.chart) && JSON.stringify(a.locked) === JSON.stringify(b.locked);
}

/** One draft being worked on. Every change is saved at once, and builds on what another tab may have saved. */
export class DraftEditor {
  private history: History;
  /** What the latest edit began from. */
  private before: Snapshot | undefined;

  constructor(
    private readonly storage: EditorStorage,
    private readonly pack: string,
    private current: PackDraft,
    private readonly onChange: () => void,
  ) {
    this.history = storage.history(pack, current.key);
  }

  get draft(): PackDraft {
    return this.current;
  }

  can(way: keyof History): boolean {
    return this.history[way].length > 0;
  }

  /** To `revise` is to make this edit in place of the last. */
  edit(change: (draft: PackDraft) => Snapshot, kind: "new" | "revise" = "new"): void {
    this.refresh();
    const start = (kind === "revise" && this.before) || snapshotOf(this.current);
    const after = change({ ...this.current, ...start });
    this.before = start;
    if (isSame(after, this.current)) return;
    const { undo } = this.history;
    this.save(snapshotOf(after), { undo: undo.at(-1) === start ? undo : [...undo, start], redo: [] });
  }

  travel(way: keyof History): void {
    this.refresh();
    const work = this.history[way].at(-1);
    if (!work) return;
    const { id, title, author, shelf } = this.current.chart;
    const [rest, back] = [this.history[way].slice(0, -1), snapshotOf(this.current)];
    const { undo, redo } = this.history;
    this.before = undefined;
    this.save(
      { ...work, chart: { ...work.chart, id, title, author, shelf } },
      way === "undo" ? { undo: rest, redo: [...redo, back] } : { undo: [...undo, back], redo: rest },
    );
  }

  rename(details: Partial<Details>): void {
    this.refresh();
    this.save({ chart: { ...this.current.chart, ...details } });
  }

  choose(aids: Partial<Pick<Draft, "symmetry" | "open">>): void {
    this.refresh();
    this.save(aids);
  }

  /** Takes up what another tab has saved, as an edit that can be undone. Says whether the draft is still there. */
  refresh(): boolean {
    const stored = this.storage.draft(this.pack, this.current.key);
    if (!stored) return false;
    if (!isSame(stored, this.current)) {
      this.before = undefined;
      this.keep({ undo: [...this.history.undo, snapshotOf(this.current)], redo: [] });
    }
    this.current = stored;
    return true;
  }

  private save(changes: Partial<PackDraft>, history?: History): void {
    this.current = { ...this.current, ...changes };
    this.storage.saveDraft(this.pack, this.current);
    if (history) this.keep(history);
    this.onChange();
  }

  private keep({ undo, redo }: History): void {
    this.history = { undo: undo.slice(-HISTORY_LIMIT), redo };
    this.storage.saveHistory(this.pack, this.current.key, this.history);
  }
}
