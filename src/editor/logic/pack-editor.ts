import { type Chart, createPack, listFamilies, type Pack, type PackHeading, type Puzzle } from "../../index.js";
import { type Draft, type EmbeddedPack, isBlank, type PackDraft, requireRoomFor } from "../data/draft.js";
import { aidsField, draftOf, joinBackups, splitBackup } from "../storage/documents.js";
import type { EditorStorage } from "../storage/editor-storage.js";

/** No index into a pack starts so, nor the key of a pack that comes with a page. */
const KEY_START = "k";

/** Two tabs never pick the same one. */
export function newKey(): string {
  return `${KEY_START}${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

export function blankChart({ family, width, height }: Omit<Puzzle, "clues">): Chart {
  return { id: "chart-1", family, width, height, clues: [] };
}

export function blankPack(shape: Omit<Puzzle, "clues">): Pack {
  return createPack({ id: "my-charts", title: "My charts", charts: [blankChart(shape)] });
}

/** The id itself if it is free, or else with the next number that is: chart-1 becomes chart-2, and x-009 x-010. */
function freeId(id: string, taken: ReadonlySet<string>): string {
  if (!taken.has(id)) return id;
  const [, stem, digits] = /^(.*-)(\d{1,9})$/s.exec(id) ?? [id, `${id}-`, "1"];
  for (let number = Number(digits) + 1; ; number++) {
    const candidate = stem + String(number).padStart(digits.length, "0");
    if (!taken.has(candidate)) return candidate;
  }
}

/** FNV-1a. */
function digestOf(pack: Pack): number {
  const text = JSON.stringify(pack);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** How a pack stands to the last file that held it. */
export interface FileState {
  /** It has been in no file, or was opened from one, or was saved at this time. */
  readonly last: "none" | "opened" | number;
  readonly isChanged: boolean;
}

/** One pack being set: its heading, and its drafts in order. */
export class PackEditor {
  constructor(
    private readonly storage: EditorStorage,
    readonly key: string,
    /** The pack as last read, in case another tab deletes it. */
    private known: Pack,
  ) {}

  static start(storage: EditorStorage, key: string, pack: Pack): PackEditor {
    storage.startPack(key, pack);
    return new PackEditor(storage, key, pack);
  }

  /** Starts a pack that comes from a file, and any others that are backed up in it. */
  static open(storage: EditorStorage, key: string, given: Pack): PackEditor {
    const editors = splitBackup(given).map((pack, index) => PackEditor.start(storage, index ? newKey() : key, pack));
    for (const editor of editors) storage.saveFileRecord(editor.key, { digest: digestOf(editor.toBackup()) });
    return editors[0];
  }

  static of(storage: EditorStorage, key: string | undefined): PackEditor | undefined {
    const stored = key === undefined ? undefined : storage.pack(key);
    return stored && new PackEditor(storage, key as string, stored.pack);
  }

  get heading(): PackHeading {
    return this.known;
  }

  /** Says whether the pack is still there. */
  refresh(): boolean {
    const stored = this.storage.pack(this.key);
    this.known = stored?.pack ?? this.known;
    return stored !== undefined;
  }

  rename(heading: Partial<PackHeading>): void {
    this.storage.changePack(this.key, (pack) => ({ ...pack, ...heading }));
    this.refresh();
  }

  delete(): void {
    this.storage.removePack(this.key, !this.key.startsWith(KEY_START));
  }

  drafts(): PackDraft[] {
    return this.storage.drafts(this.key);
  }

  /** Adds them at the end, each under an id that is free. */
  add(given: readonly Draft[]): PackDraft[] {
    requireRoomFor(this.drafts().length + given.length);
    return this.append(given);
  }

  /** As `add`, with no limit. */
  append(given: readonly Draft[]): PackDraft[] {
    const drafts = this.drafts();
    const taken = new Set(drafts.map(({ chart }) => chart.id));
    const next = (drafts.at(-1)?.order ?? -1) + 1;
    return given.map((draft, index) => {
      const id = freeId(draft.chart.id, taken);
      taken.add(id);
      const added = { ...draft, chart: { ...draft.chart, id }, key: newKey(), order: next + index };
      this.storage.saveDraft(this.key, added);
      return added;
    });
  }

  /** As `add`, but a lone board that has always been blank gives way to them. */
  addCharts(charts: readonly Chart[]): PackDraft[] {
    requireRoomFor(charts.length);
    const [first, ...others] = this.drafts();
    if (first && others.length === 0) {
      const { undo, redo } = this.storage.history(this.key, first.key);
      if ([first, ...undo, ...redo].every(isBlank)) this.remove(first.key);
    }
    return this.add(charts.map(draftOf));
  }

  remove(key: string): void {
    this.storage.removeDraft(this.key, key);
  }

  move(key: string, by: 1 | -1): void {
    const drafts = this.drafts();
    const index = drafts.findIndex((draft) => draft.key === key);
    const [passed, beyond] = [drafts[index + by], drafts[index + 2 * by]];
    if (index < 0 || !passed) return;
    const order = beyond && beyond.order !== passed.order ? (passed.order + beyond.order) / 2 : passed.order + by / 2;
    this.storage.saveDraft(this.key, { ...drafts[index], order });
  }

  /** The pack with its drafts as they stand. What they claim of themselves is not yet checked. */
  toPack(): Pack {
    return { ...this.known, charts: this.drafts().map(({ chart }) => chart) };
  }

  /** All of the work, at once and with no solving, as a pack that the editor opens with its locks and symmetries. */
  toBackup(): Pack {
    return { ...this.known, charts: this.drafts().map((draft) => ({ ...draft.chart, ...aidsField(draft) })) };
  }

  fileState(): FileState {
    const record = this.storage.fileRecord(this.key);
    if (!record) return { last: "none", isChanged: !this.drafts().every(isBlank) };
    return { last: record.saved ?? "opened", isChanged: record.digest !== digestOf(this.toBackup()) };
  }

  /** Records that the work, as this backup has it, has gone to a file. */
  noteSaved(backup: Pack): void {
    this.storage.saveFileRecord(this.key, { digest: digestOf(backup), saved: Date.now() });
  }
}

/** One file's worth of these packs, which then count as saved. */
export function backUp(editors: readonly PackEditor[]): Pack {
  const backups = editors.map((editor) => editor.toBackup());
  for (const [index, editor] of editors.entries()) editor.noteSaved(backups[index]);
  return joinBackups(backups);
}

/** The pack on show, and every other that has work which storage does not hold. */
export function packsAtRisk(storage: EditorStorage, shown: PackEditor): PackEditor[] {
  const others = storage.unsavedPacks().filter((key) => key !== shown.key);
  return [shown, ...others.flatMap((key) => PackEditor.of(storage, key) ?? [])];
}

/** Starts the packs of the page that this browser has not seen, and gives the first one's key. */
export function startEmbedded(storage: EditorStorage, embedded: readonly EmbeddedPack[]): string | undefined {
  const unseen = embedded.filter(({ key }) => !storage.pack(key) && !storage.wasDeleted(key));
  return unseen.map(({ key, pack }) => PackEditor.open(storage, key, pack).key).at(0);
}

/** This tab's version of a chart that another tab changed or deleted while it waited for room. */
export interface KeptCopy {
  readonly pack: string;
  readonly original: PackDraft;
  readonly copy: PackDraft;
}

/** Stores the work that waits for room, and overwrites none of another tab's. */
export function saveWaitingWork(storage: EditorStorage): KeptCopy[] {
  return storage.retry().map(({ packKey, pack = blankPack(FIRST_BOARD), draft }) => {
    const editor = PackEditor.of(storage, packKey) ?? PackEditor.start(storage, packKey, { ...pack, charts: [] });
    return { pack: packKey, original: draft, copy: editor.append([draft])[0] };
  });
}

const FIRST_BOARD = { family: listFamilies()[0].id, width: 7, height: 7 };

/** The pack and the draft with these keys. Failing those, the last pack used, any other, or a new one. */
export function findPlace(
  storage: EditorStorage,
  packKey?: string,
  draftKey?: string,
): { packEditor: PackEditor; draft: PackDraft } {
  const packEditor =
    PackEditor.of(storage, packKey) ??
    PackEditor.of(storage, storage.settings().pack) ??
    PackEditor.of(storage, storage.packs()[0]?.key) ??
    PackEditor.start(storage, newKey(), blankPack(FIRST_BOARD));
  const drafts = packEditor.drafts();
  const found = drafts.find(({ key }) => key === draftKey) ?? drafts.at(0);
  return { packEditor, draft: found ?? packEditor.addCharts([blankChart(FIRST_BOARD)])[0] };
}
