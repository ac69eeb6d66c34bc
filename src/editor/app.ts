import type { Pack } from "../index.js";
import type { Background } from "../page/background.js";
import { askToKeepStorage } from "../page/store.js";
import { openDialog, topDialog } from "../page/ui/dialog.js";
import { button, fill, h } from "../page/ui/dom.js";
import { icon } from "../page/ui/icons.js";
import type { EmbeddedPack } from "./data/draft.js";
import type { Jobs } from "./jobs.js";
import { DraftEditor } from "./logic/draft-editor.js";
import { findPlace, newKey, PackEditor, packsAtRisk, saveWaitingWork, startEmbedded } from "./logic/pack-editor.js";
import { keptCopyText } from "./logic/words.js";
import { Bar } from "./views/bar.js";
import { ChartList } from "./views/chart-list.js";
import type { Context, Screen, Workers } from "./views/context.js";
import { downloadBackup } from "./views/dialogs/export.js";
import { openOpenDialog } from "./views/dialogs/open.js";
import { StorageNotices } from "./views/storage-notices.js";
import { Workspace } from "./views/workspace/workspace.js";

const RETRY_MS = 5000;

/** The state of the entry that a screen adds to the browser's history, so that Back leaves only the screen. */
const SCREEN_STATE = "screen";

/** Shows one draft of one pack, and passes the window's events on. */
export class App implements Context {
  private readonly notices = new StorageNotices(() => downloadBackup(this, packsAtRisk(this.storage, this.packEditor)));
  readonly storage = this.notices.storage;
  readonly workers: Workers;
  packEditor: PackEditor;
  draftEditor: DraftEditor;
  private readonly main = h("main");
  private readonly side = h("div", { class: "side" });
  private readonly chartList = new ChartList(this);
  private readonly bar = new Bar(this, () => this.openChartList());
  private readonly page = h(
    "div",
    { class: "editing" },
    this.side,
    h("div", { class: "page" }, this.bar.element, this.main),
  );
  private workspace: Workspace | undefined;
  private screen: Screen | undefined;

  constructor(
    private readonly embedded: readonly EmbeddedPack[],
    newBackground: () => Background<Jobs>,
  ) {
    this.workers = {
      analysis: newBackground(),
      suggestions: newBackground(),
      statuses: newBackground(),
      dialog: newBackground(),
    };
    const unseen = startEmbedded(this.storage, embedded);
    // The address keeps each tab's place through a reload, unless the page has been written again with other charts.
    const [, pack, draft] = location.hash.split("/");
    if (!pack) this.offerDeletedPacks();
    [this.packEditor, this.draftEditor] = unseen ? this.open(unseen) : this.open(pack || embedded.at(0)?.key, draft);
  }

  start(): void {
    addEventListener("storage", () => this.refresh());
    setInterval(() => this.saveWaiting(), RETRY_MS);
    addEventListener("beforeunload", (event) => {
      this.saveWaiting();
      if (this.storage.unsavedPacks().length > 0) event.preventDefault();
    });
    addEventListener("popstate", () => this.followAddress());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("paste", (event) =>
      this.receive(event, event.clipboardData?.getData("text/plain") || event.clipboardData?.files[0]),
    );
    addEventListener("drop", (event) =>
      this.receive(event, event.dataTransfer?.files[0] ?? event.dataTransfer?.getData("text/plain")),
    );
    addEventListener("dragover", (event) => event.preventDefault());
    this.side.append(this.chartList.element);
    this.present();
  }

  show(pack?: string, draft?: string): void {
    [this.packEditor, this.draftEditor] = this.open(pack, draft);
    this.present();
  }

  openPack(pack: Pack, key = newKey()): void {
    this.show(PackEditor.open(this.storage, key, pack).key);
  }

  showScreen(screen: Screen): void {
    this.screen = screen;
    history.pushState(SCREEN_STATE, "");
    const back = button({}, () => this.leaveScreen(), icon("back"), "Back to editing");
    const bar = h("header", { class: "bar" }, h("div", { class: "titles" }, h("h1", {}, screen.title)), back);
    fill(document.body, this.notices.element, h("div", { class: "page screen" }, bar, h("main", {}, screen.element)));
    screen.focus();
  }

  refresh(): void {
    const root = document.documentElement;
    root.dataset.theme = this.storage.settings().theme;
    root.dataset.still = String(matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.saveWaiting();
    if (this.packEditor.refresh() && this.draftEditor.refresh()) {
      this.chartList.rebuild();
      this.update();
    } else this.show(this.packEditor.key);
  }

  /** Where this tab's version of a chart has become a copy, the setter goes on with the copy. */
  private saveWaiting(): void {
    const copies = saveWaitingWork(this.storage);
    for (const kept of copies) this.notices.tell(keptCopyText(kept));
    this.notices.update();
    if (copies.length === 0) return;
    const [pack, key] = [this.packEditor.key, this.draftEditor.draft.key];
    this.show(pack, copies.find((kept) => kept.pack === pack && kept.original.key === key)?.copy.key ?? key);
  }

  private offerDeletedPacks(): void {
    for (const { key, pack } of this.embedded.filter((one) => this.storage.wasDeleted(one.key))) {
      const reopen = button({}, () => this.openPack(pack, key), "Open it again");
      this.notices.tell(`This page came with ${pack.title || pack.id}, which you deleted.`, reopen);
    }
  }

  private followAddress(): void {
    const [, pack, draft] = location.hash.split("/");
    if (pack !== this.packEditor.key || draft !== this.draftEditor.draft.key) this.show(pack, draft);
    else this.closeScreen();
  }

  private open(pack?: string, key?: string): [PackEditor, DraftEditor] {
    const { packEditor, draft } = findPlace(this.storage, pack, key);
    this.storage.changeSettings({ pack: packEditor.key });
    history.replaceState(null, "", `#/${packEditor.key}/${draft.key}`);
    const onEdit = (): void => {
      void askToKeepStorage();
      if (this.storage.unsavedPacks().length > 0) this.saveWaiting();
      this.update();
    };
    return [packEditor, new DraftEditor(this.storage, packEditor.key, draft, onEdit)];
  }

  private present(): void {
    for (let dialog = topDialog(); dialog; dialog = topDialog()) dialog.close();
    this.workspace?.close();
    this.workspace = new Workspace(this);
    fill(this.main, this.workspace.element);
    this.refresh();
    this.closeScreen();
  }

  /** The state is cleared first, or a second press would go back twice. */
  private leaveScreen(): void {
    if (history.state !== SCREEN_STATE) return;
    history.replaceState(null, "");
    history.back();
  }

  private closeScreen(): void {
    this.screen?.close();
    this.screen = undefined;
    if (!this.page.isConnected) fill(document.body, this.notices.element, this.page);
    this.chartList.revealCurrent();
    this.workspace?.focus();
  }

  private update(): void {
    this.bar.update();
    this.chartList.update();
    this.workspace?.update();
  }

  /** On a narrow screen the list of drafts has no place of its own. */
  private openChartList(): void {
    const dialog = openDialog("Charts", "narrow", this.chartList.element);
    dialog.addEventListener("close", () => this.side.append(this.chartList.element));
    this.chartList.revealCurrent();
  }

  private press(event: KeyboardEvent): void {
    if (topDialog()) return;
    if (!this.screen) this.workspace?.onKey(event);
    else if (event.key === "Escape") this.leaveScreen();
    else this.screen.onKey?.(event);
  }

  /** Opens what is pasted or dropped anywhere but in a field. */
  private receive(event: Event, given: File | string | undefined): void {
    if (!given || (typeof given === "string" && topDialog())) return;
    event.preventDefault();
    openOpenDialog(this, given);
  }
}
