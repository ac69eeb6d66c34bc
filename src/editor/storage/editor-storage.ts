import { type Chart, fingerprintOf, type Pack } from "../../index.js";
import type { Store } from "../../page/store.js";
import { type Draft, type PackDraft, withClaimsOf } from "../data/draft.js";
import {
  draftOf,
  type FileRecord,
  GAP,
  type History,
  isGap,
  parseDraft,
  parseFileRecord,
  parseHistory,
  parsePack,
  parseSettings,
  type Settings,
  type StoredDraft,
  type StoredPack,
} from "./documents.js";

const PACKS = "editor:pack:";
const FILES = "editor:file:";
const DELETED = "editor:deleted:";
const SETTINGS = "editor:settings";

/** How much of a history outlasts a reload. */
const STORED_CHANGES = 30;

function draftsOf(pack: string): string {
  return `editor:draft:${pack}:`;
}

function historyOf(pack: string, key: string): string {
  return `editor:history:${pack}:${key}`;
}

/** Changes are kept apart from the pack, so that they build on what another tab stores meanwhile. */
interface WaitingPack {
  /** Where the pack itself has yet to be stored. */
  readonly first?: StoredPack;
  readonly changes: readonly ((pack: Pack) => Pack)[];
}

/** A draft that found no room when it was saved. */
export interface LateDraft {
  readonly packKey: string;
  /** In case another tab deletes it. */
  readonly pack: Pack | undefined;
  readonly draft: PackDraft;
  /** One more than that of the stored draft that it began from. */
  readonly revision: number;
  /** Two tabs may see room at the same moment, so it is watched even after it is stored. */
  readonly isStored: boolean;
}

function contentOf({ chart, locked }: Draft): string {
  return JSON.stringify([fingerprintOf(chart), locked, chart.id, chart.title, chart.author, chart.shelf]);
}

/**
 * Every pack that is being set in this browser. Each edited draft is a document of its own, so that an edit writes
 * little, and two tabs on different drafts never write to the same place. What finds no room waits for `retry`.
 */
export class EditorStorage {
  private readonly waitingPacks = new Map<string, WaitingPack>();
  /** By the document's key. */
  private readonly lateDrafts = new Map<string, LateDraft>();

  constructor(
    private readonly store: Store,
    /** Histories are bulky and belong to one tab, so they take no room from the drafts. */
    private readonly tabStore: Store,
  ) {}

  /** The keys of the packs in which work would be lost if the page closed now. */
  unsavedPacks(): string[] {
    return [...new Set([...this.waitingPacks.keys(), ...this.waitingDrafts().map(({ packKey }) => packKey)])];
  }

  /** Stores what waits, if there is room. Gives up, and returns, the drafts whose place another tab has taken. */
  retry(): LateDraft[] {
    for (const key of [...this.waitingPacks.keys()]) this.writePack(key);
    const gone = new Set(this.unsavedPacks().filter((key) => !this.pack(key)));
    const displaced: LateDraft[] = [];
    for (const [path, late] of this.lateDrafts) {
      if ((gone.has(late.packKey) && !late.isStored) || this.isDisplaced(path, late)) {
        this.lateDrafts.delete(path);
        displaced.push(late);
      } else if (!late.isStored) this.lateDrafts.set(path, { ...late, isStored: this.writeDraft(path, late) });
    }
    this.store.retry();
    return displaced;
  }

  /** The latest first. */
  packs(): (StoredPack & { readonly key: string })[] {
    const keys = new Set([...this.keysUnder(PACKS), ...this.waitingPacks.keys()]);
    const packs = [...keys].flatMap((key) => {
      const stored = this.pack(key);
      return stored ? { ...stored, key } : [];
    });
    return packs.sort((a, b) => b.opened - a.opened);
  }

  pack(key: string): StoredPack | undefined {
    const { first, changes = [] } = this.waitingPacks.get(key) ?? {};
    const stored = this.store.read(PACKS + key, parsePack) ?? first;
    return stored && { ...stored, pack: changes.reduce((pack, change) => change(pack), stored.pack) };
  }

  startPack(key: string, pack: Pack): void {
    this.store.remove(DELETED + key);
    this.waitingPacks.set(key, { first: { pack, opened: Date.now() }, changes: [] });
    this.writePack(key);
  }

  changePack(key: string, change: (pack: Pack) => Pack): void {
    const { first, changes = [] } = this.waitingPacks.get(key) ?? {};
    this.waitingPacks.set(key, { first, changes: [...changes, change] });
    this.writePack(key);
  }

  /** A pack that came with a page is remembered as deleted, or the page would bring it back. */
  removePack(pack: string, cameWithPage: boolean): void {
    this.waitingPacks.delete(pack);
    for (const [path, { packKey }] of this.lateDrafts) if (packKey === pack) this.lateDrafts.delete(path);
    for (const key of [PACKS + pack, FILES + pack, ...this.store.keysFrom(draftsOf(pack))]) this.store.remove(key);
    for (const key of this.tabStore.keysFrom(historyOf(pack, ""))) this.tabStore.remove(key);
    if (cameWithPage) this.store.write(DELETED + pack, {});
  }

  wasDeleted(pack: string): boolean {
    return this.store.read(DELETED + pack, () => true) ?? false;
  }

  drafts(pack: string): PackDraft[] {
    const opened = this.pack(pack)?.pack.charts ?? [];
    const keys = new Set([
      ...opened.map((_, index) => `${index}`),
      ...this.keysUnder(draftsOf(pack)),
      ...this.waitingDrafts().flatMap(({ packKey, draft }) => (packKey === pack ? draft.key : [])),
    ]);
    const drafts = [...keys].flatMap((key) => {
      const draft = this.draft(pack, key, () => opened);
      return draft ? { ...draft, chart: withClaimsOf(opened[Number(key)], draft.chart) } : [];
    });
    return drafts.sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
  }

  /** A chart that came with its pack has its index there as its key. */
  draft(
    pack: string,
    key: string,
    opened = (): readonly Chart[] => this.pack(pack)?.pack.charts ?? [],
  ): PackDraft | undefined {
    const late = this.lateDrafts.get(draftsOf(pack) + key);
    if (late && !late.isStored) return late.draft;
    const stored = this.storedDraft(draftsOf(pack) + key);
    if (stored) return stored.draft && { ...stored.draft, key };
    const chart: Chart | undefined = opened()[Number(key)];
    return chart && !isGap(chart) ? { ...draftOf(chart), order: Number(key), key } : undefined;
  }

  saveDraft(packKey: string, draft: PackDraft): void {
    const path = draftsOf(packKey) + draft.key;
    const late = this.lateDrafts.get(path);
    if (late && !late.isStored) this.lateDrafts.set(path, { ...late, draft });
    else {
      const revision = (this.storedDraft(path)?.revision ?? 0) + 1;
      this.lateDrafts.delete(path);
      if (this.writeDraft(path, { draft, revision })) return;
      const pack = this.waitingDrafts().find((other) => other.packKey === packKey)?.pack ?? this.pack(packKey)?.pack;
      this.lateDrafts.set(path, { packKey, pack, draft, revision, isStored: false });
    }
  }

  /** It needs no room, and frees all that the chart took. */
  removeDraft(pack: string, key: string): void {
    const kept = new Set(this.drafts(pack).flatMap((draft) => (draft.key === key ? [] : draft.key)));
    this.lateDrafts.delete(draftsOf(pack) + key);
    this.store.remove(draftsOf(pack) + key);
    this.tabStore.remove(historyOf(pack, key));
    if (Number.isNaN(Number(key))) return;
    this.changePack(pack, (old) => ({
      ...old,
      charts: old.charts.map((chart, at) => (kept.has(`${at}`) ? chart : GAP)),
    }));
  }

  fileRecord(pack: string): FileRecord | undefined {
    return this.store.read(FILES + pack, parseFileRecord);
  }

  saveFileRecord(pack: string, record: FileRecord): void {
    this.store.write(FILES + pack, record);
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

  private waitingDrafts(): LateDraft[] {
    return [...this.lateDrafts.values()].filter(({ isStored }) => !isStored);
  }

  /** Whether another tab has stored something else that does not build on this draft. */
  private isDisplaced(path: string, { draft, revision, isStored }: LateDraft): boolean {
    const stored = this.storedDraft(path);
    if (!stored?.draft || contentOf(stored.draft) === contentOf(draft)) return false;
    return isStored ? stored.revision === revision : stored.revision >= revision;
  }

  private storedDraft(path: string): StoredDraft | undefined {
    return this.store.read(path, parseDraft);
  }

  private writeDraft(path: string, { draft, revision }: Pick<LateDraft, "draft" | "revision">): boolean {
    const { key: _, ...fields } = draft;
    return this.store.tryToWrite(path, { ...fields, revision });
  }

  private writePack(key: string): void {
    const stored = this.pack(key);
    if (!stored || this.store.tryToWrite(PACKS + key, stored)) this.waitingPacks.delete(key);
  }

  private keysUnder(start: string): string[] {
    return this.store.keysFrom(start).map((key) => key.slice(start.length));
  }
}
