import type { Pack } from "../index.js";
import type { Background } from "../page/background.js";
import { openDialog, topDialog } from "../page/ui/dialog.js";
import { button, fill, h } from "../page/ui/dom.js";
import { icon } from "../page/ui/icons.js";
import type { Jobs } from "./jobs.js";
import type { EmbeddedPack } from "./logic/draft.js";
import { DraftEditor } from "./logic/draft-editor.js";
import { findPlace, newKey, PackEditor } from "./logic/pack-editor.js";
import { Bar } from "./views/bar.js";
import { ChartList } from "./views/chart-list.js";
import type { Context, Screen, Workers } from "./views/context.js";
import { downloadBackup } from "./views/dialogs/export.js";
import { openOpenDialog } from "./views/dialogs/open.js";
import { StorageNotices } from "./views/storage-notices.js";
import { Workspace } from "./views/workspace/workspace.js";

/** Shows one draft of one pack, and passes the window's events on. */
export class App implements Context {
  private readonly notices = new StorageNotices(() => downloadBackup(this.packEditor));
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

  constructor(embedded: readonly EmbeddedPack[], newBackground: () => Background<Jobs>) {
    this.workers = {
      analysis: newBackground(),
      suggestions: newBackground(),
      statuses: newBackground(),
      dialog: newBackground(),
    };
    const unseen = embedded.filter(({ key }) => !this.storage.pack(key));
    for (const { key, pack } of unseen) PackEditor.start(this.storage, key, pack);
    // The address keeps each tab's place through a reload, unless the page has been written again with other charts.
    const [, pack, draft] = location.hash.split("/");
    [this.packEditor, this.draftEditor] =
      unseen.length > 0 ? this.open(unseen[0].key) : this.open(pack || embedded.at(0)?.key, draft);
  }

  start(): void {
    addEventListener("storage", () => this.refresh());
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

  startPack(pack: Pack): void {
    this.show(PackEditor.start(this.storage, newKey(), pack).key);
  }

  showScreen(screen: Screen): void {
    this.screen = screen;
    const back = button({}, () => this.closeScreen(), icon("back"), "Back to editing");
    const bar = h("header", { class: "bar" }, h("div", { class: "titles" }, h("h1", {}, screen.title)), back);
    fill(
      document.body,
      this.notices.banners.element,
      h("div", { class: "page screen" }, bar, h("main", {}, screen.element)),
    );
    screen.focus();
  }

  refresh(): void {
    const root = document.documentElement;
    root.dataset.theme = this.storage.settings().theme;
    root.dataset.still = String(matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (this.packEditor.refresh() && this.draftEditor.refresh()) {
      this.chartList.rebuild();
      this.update();
    } else this.show(this.packEditor.key);
  }

  private open(pack?: string, key?: string): [PackEditor, DraftEditor] {
    const { packEditor, draft } = findPlace(this.storage, pack, key);
    this.storage.changeSettings({ pack: packEditor.key });
    history.replaceState(null, "", `#/${packEditor.key}/${draft.key}`);
    return [packEditor, new DraftEditor(this.storage, packEditor.key, draft, () => this.update())];
  }

  private present(): void {
    for (let dialog = topDialog(); dialog; dialog = topDialog()) dialog.close();
    this.workspace?.close();
    this.workspace = new Workspace(this);
    fill(this.main, this.workspace.element);
    this.refresh();
    this.closeScreen();
  }

  private closeScreen(): void {
    this.screen?.close();
    this.screen = undefined;
    if (!this.page.isConnected) fill(document.body, this.notices.banners.element, this.page);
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
    else if (event.key === "Escape") this.closeScreen();
    else this.screen.onKey?.(event);
  }

  /** Opens what is pasted or dropped anywhere but in a field. */
  private receive(event: Event, given: File | string | undefined): void {
    if (!given || (typeof given === "string" && topDialog())) return;
    event.preventDefault();
    openOpenDialog(this, given);
  }
}
