import type { Store } from "../../page/store.js";
import type { PackDraft } from "../logic/draft.js";
import {
  draftOf,
  type History,
  parseDraft,
  parseHistory,
  parsePack,
  parseSettings,
  type Settings,
  type StoredPack,
} from "./documents.js";

const PACKS = "editor:pack:";
const SETTINGS = "editor:settings";

/** How much of a history outlasts a reload. */
const STORED_CHANGES = 30;

function draftsOf(pack: string): string {
  return `editor:draft:${pack}:`;
}

function historyOf(pack: string, key: string): string {
  return `editor:history:${pack}:${key}`;
}

/**
 * Every pack that is being set in this browser. Each edited draft is a document of its own, so that an edit writes
 * little, and two tabs on different drafts never write to the same place.
 */
export class EditorStorage {
  constructor(
    private readonly store: Store,
    /** Histories are bulky and belong to one tab, so they take no room from the drafts. */
    private readonly tabStore: Store,
  ) {}

  /** The latest first. */
  packs(): (StoredPack & { readonly key: string })[] {
    const packs = this.keysUnder(PACKS).flatMap((key) => {
      const stored = this.pack(key);
      return stored ? { ...stored, key } : [];
    });
    return packs.sort((a, b) => b.opened - a.opened);
  }

  pack(key: string): StoredPack | undefined {
    return this.store.read(PACKS + key, parsePack);
  }

  savePack(key: string, stored: StoredPack): void {
    this.store.write(PACKS + key, stored);
  }

  removePack(pack: string): void {
    for (const key of [PACKS + pack, ...this.store.keysFrom(draftsOf(pack))]) this.store.remove(key);
    for (const key of this.tabStore.keysFrom(historyOf(pack, ""))) this.tabStore.remove(key);
  }

  drafts(pack: string): PackDraft[] {
    const opened = this.pack(pack);
    const keys = new Set([
      ...(opened?.pack.charts ?? []).map((_, index) => `${index}`),
      ...this.keysUnder(draftsOf(pack)),
    ]);
    const drafts = [...keys].flatMap((key) => this.draft(pack, key, () => opened) ?? []);
    return drafts.sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
  }

  /** A chart that came with its pack has its index there as its key. */
  draft(pack: string, key: string, opened = (): StoredPack | undefined => this.pack(pack)): PackDraft | undefined {
    const stored = this.store.read(draftsOf(pack) + key, parseDraft);
    if (stored) return "removed" in stored ? undefined : { ...stored, key };
    const chart = opened()?.pack.charts[Number(key)];
    return chart && { ...draftOf(chart), order: Number(key), key };
  }

  saveDraft(pack: string, { key, ...stored }: PackDraft): void {
    this.store.write(draftsOf(pack) + key, stored);
  }

  removeDraft(pack: string, key: string): void {
    this.store.write(draftsOf(pack) + key, { removed: true });
    this.tabStore.remove(historyOf(pack, key));
  }

  history(pack: string, key: string): History {
    return this.tabStore.read(historyOf(pack, key), parseHistory) ?? { undo: [], redo: [] };
  }

  saveHistory(pack: string, key: string, { undo, redo }: History): void {
    this.tabStore.write(historyOf(pack, key), { undo: undo.slice(-STORED_CHANGES), redo: redo.slice(-STORED_CHANGES) });
  }

  settings(): Settings {
    return this.store.read(SETTINGS, parseSettings) ?? parseSettings({});
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.write(SETTINGS, { ...this.settings(), ...changes });
  }

  private keysUnder(start: string): string[] {
    return this.store.keysFrom(start).map((key) => key.slice(start.length));
  }
}
