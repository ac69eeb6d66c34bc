import { type Chart, createPack, listFamilies, type Pack, type PackHeading, type Puzzle } from "../../index.js";
import { aidsField, draftOf } from "../storage/documents.js";
import type { EditorStorage } from "../storage/editor-storage.js";
import { type Draft, isBlank, type PackDraft, requireRoomFor, withoutClaims } from "./draft.js";

/** Two tabs never pick the same one, and it is no index into a pack. */
export function newKey(): string {
  return `k${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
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

/** One pack being set: its heading, and its drafts in order. */
export class PackEditor {
  constructor(
    private readonly storage: EditorStorage,
    readonly key: string,
    /** The pack as last read, in case another tab deletes it. */
    private known: Pack,
  ) {}

  static start(storage: EditorStorage, key: string, pack: Pack): PackEditor {
    storage.savePack(key, { pack, opened: Date.now() });
    return new PackEditor(storage, key, pack);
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
    const { pack = this.known, opened = Date.now() } = this.storage.pack(this.key) ?? {};
    this.known = { ...pack, ...heading };
    this.storage.savePack(this.key, { pack: this.known, opened });
  }

  drafts(): PackDraft[] {
    return this.storage.drafts(this.key);
  }

  /** Adds them at the end, each under an id that is free. */
  add(given: readonly Draft[]): PackDraft[] {
    const drafts = this.drafts();
    requireRoomFor(drafts.length + given.length);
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

  /** As `add`, but a lone blank board gives way to them. */
  addCharts(charts: readonly Chart[]): PackDraft[] {
    requireRoomFor(charts.length);
    const [first, ...others] = this.drafts();
    if (first && others.length === 0 && isBlank(first)) this.remove(first.key);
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
    return {
      ...this.known,
      charts: this.drafts().map((draft) => ({ ...withoutClaims(draft.chart), ...aidsField(draft) })),
    };
  }
}

const FIRST_BOARD = { family: listFamilies()[0].id, width: 7, height: 7 };

/** The pack and the draft with these keys. Failing those, the last pack used, any other, or a new one. */
export function findPlace(
  storage: EditorStorage,
  packKey?: string,
  draftKey?: string,
): { packEditor: PackEditor; draft: PackDraft } {
  const editorOf = (key: string | undefined): PackEditor | undefined => {
    const stored = key === undefined ? undefined : storage.pack(key);
    return stored && new PackEditor(storage, key as string, stored.pack);
  };
  const packEditor =
    editorOf(packKey) ??
    editorOf(storage.settings().pack) ??
    editorOf(storage.packs()[0]?.key) ??
    PackEditor.start(storage, newKey(), blankPack(FIRST_BOARD));
  const drafts = packEditor.drafts();
  const found = drafts.find(({ key }) => key === draftKey) ?? drafts.at(0);
  return { packEditor, draft: found ?? packEditor.addCharts([blankChart(FIRST_BOARD)])[0] };
}
