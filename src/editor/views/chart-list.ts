import { describeFamily, fingerprintOf } from "../../index.js";
import { button, fill, h, setAttributes, setText } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { thumbnail } from "../../page/ui/thumbnail.js";
import { sizeText } from "../../page/words.js";
import type { PackDraft } from "../data/draft.js";
import { fileText, nameOf, STATUS_NAMES } from "../logic/words.js";
import type { Context } from "./context.js";
import { openNewChartDialog } from "./dialogs/board.js";
import { downloadBackup } from "./dialogs/export.js";
import { openOpenDialog } from "./dialogs/open.js";
import { openPackDialog } from "./dialogs/packs.js";

/** Checking the list waits this long after an edit, to leave the processor to the analysis. */
const CHECK_PAUSE_MS = 400;

interface Row {
  readonly element: HTMLElement;
  readonly status: HTMLElement;
  draft?: PackDraft;
  fingerprint: string;
}

/** All that a row's status depends on. */
function subjectOf({ fingerprint, draft }: Row): string {
  return JSON.stringify([fingerprint, draft?.open, draft?.chart.difficulty]);
}

/** The pack's drafts, each with how it stands. */
export class ChartList {
  readonly element: HTMLElement;
  private readonly title = h("b");
  private readonly list = h("div", { class: "drafts" });
  private readonly saved = h("span");
  private readonly fileState = h(
    "div",
    { class: "file-state" },
    this.saved,
    button({}, () => downloadBackup(this.context), "Backup"),
  );
  private rows = new Map<string, Row>();
  /** By subject. */
  private readonly statuses = new Map<string, string>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly context: Context) {
    this.element = h(
      "nav",
      { class: "chart-list", "aria-label": "Pack" },
      button(
        { class: "button listed" },
        () => openPackDialog(context),
        h("span", {}, h("small", {}, "Pack"), " ", this.title),
        icon("settings"),
      ),
      this.fileState,
      this.list,
      h(
        "div",
        { class: "choices" },
        button({}, () => openNewChartDialog(context), icon("plus"), "New chart"),
        button({}, () => openOpenDialog(context), icon("upload"), "Open"),
      ),
    );
  }

  /** Reads the whole pack again. */
  rebuild(): void {
    const { packEditor, draftEditor } = this.context;
    setText(this.title, packEditor.heading.title || packEditor.heading.id);
    const drafts = packEditor.drafts();
    this.rows = new Map(drafts.map(({ key }) => [key, this.rows.get(key) ?? this.newRow(key)]));
    for (const draft of drafts) this.describe(draft);
    const elements = [...this.rows.values()].map(({ element }) => element);
    const isInOrder =
      elements.length === this.list.children.length &&
      elements.every((element, index) => this.list.children[index] === element);
    if (!isInOrder) fill(this.list, ...elements);
    for (const [key, { element }] of this.rows)
      setAttributes(element, { "aria-current": key === draftEditor.draft.key || undefined });
    this.showFileState();
    this.planChecks();
  }

  /** Catches up with an edit. */
  update(): void {
    this.describe(this.context.draftEditor.draft);
    this.planChecks();
  }

  revealCurrent(): void {
    this.rows.get(this.context.draftEditor.draft.key)?.element.scrollIntoView({ block: "nearest" });
  }

  private newRow(key: string): Row {
    const { context } = this;
    const element = button({ class: "button listed" }, () => context.show(context.packEditor.key, key));
    return { element, status: h("small"), fingerprint: "" };
  }

  private describe(draft: PackDraft): void {
    const { key, chart } = draft;
    const row = this.rows.get(key);
    const fingerprint = fingerprintOf(chart);
    if (!row) return;
    const isDrawn = row.draft && row.fingerprint === fingerprint && nameOf(row.draft.chart) === nameOf(chart);
    Object.assign(row, { draft, fingerprint });
    this.label(row);
    if (isDrawn) return;
    const about = h("small", {}, `${describeFamily(chart.family).name} ${sizeText(chart)}`);
    fill(row.element, thumbnail(chart), h("span", {}, h("b", {}, nameOf(chart)), " ", about, " ", row.status));
  }

  private label(row: Row): void {
    const text = this.statuses.get(subjectOf(row)) ?? "…";
    setText(row.status, text);
    setAttributes(row.status, { "data-unique": text.startsWith(STATUS_NAMES.unique) || undefined });
  }

  private showFileState(): void {
    const state = this.context.packEditor.fileState();
    setText(this.saved, fileText(state));
    setAttributes(this.fileState, { "data-changed": state.isChanged || undefined });
  }

  private planChecks(): void {
    clearTimeout(this.timer);
    this.context.workers.statuses.cancel();
    this.timer = setTimeout(() => void this.checkAll(), CHECK_PAUSE_MS);
  }

  private async checkAll(): Promise<void> {
    this.showFileState();
    for (const row of this.rows.values()) {
      const subject = subjectOf(row);
      if (row.draft && !this.statuses.has(subject)) {
        const status = this.context.workers.statuses.run("statusTextOf", row.draft);
        this.statuses.set(subject, await status.catch(() => STATUS_NAMES.undecided));
      }
      this.label(row);
    }
  }
}
