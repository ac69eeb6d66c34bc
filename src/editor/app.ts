import type { Pack } from "../index.js";
import type { Background } from "../page/background.js";
import { openDialog, topDialog } from "../page/ui/dialog.js";
import { button, fill, h } from "../page/ui/dom.js";
import { icon } from "../page/ui/icons.js";
import type { HandedPack } from "./data/page.js";
import type { Jobs } from "./jobs.js";
import { Binder, newKey } from "./logic/binder.js";
import { Desk } from "./logic/desk.js";
import { findPlace } from "./logic/place.js";
import { Bar } from "./views/bar.js";
import { Bench } from "./views/bench/bench.js";
import { Contents } from "./views/contents.js";
import type { Aside, Context, Workers } from "./views/context.js";
import { downloadBackup } from "./views/dialogs/export.js";
import { openOpenDialog } from "./views/dialogs/open.js";
import { Safekeeping } from "./views/safekeeping.js";

/** Shows one draft of one pack, and passes the window's events on. */
export class App implements Context {
  private readonly safekeeping = new Safekeeping(() => downloadBackup(this.binder));
  readonly workshop = this.safekeeping.workshop;
  readonly workers: Workers;
  binder: Binder;
  desk: Desk;
  private readonly main = h("main");
  private readonly side = h("div", { class: "side" });
  private readonly contents = new Contents(this);
  private readonly bar = new Bar(this, () => this.openContents());
  private readonly page = h(
    "div",
    { class: "editing" },
    this.side,
    h("div", { class: "page" }, this.bar.element, this.main),
  );
  private bench: Bench | undefined;
  private aside: Aside | undefined;

  constructor(handed: readonly HandedPack[], newBackground: () => Background<Jobs>) {
    this.workers = {
      analysis: newBackground(),
      suggestions: newBackground(),
      standings: newBackground(),
      errand: newBackground(),
    };
    const unseen = handed.filter(({ key }) => !this.workshop.pack(key));
    for (const { key, pack } of unseen) Binder.start(this.workshop, key, pack);
    // The address keeps each tab's place through a reload, unless the page has been written again with other charts.
    const [, pack, draft] = location.hash.split("/");
    [this.binder, this.desk] =
      unseen.length > 0 ? this.open(unseen[0].key) : this.open(pack || handed.at(0)?.key, draft);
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
    this.side.append(this.contents.element);
    this.present();
  }

  show(pack?: string, draft?: string): void {
    [this.binder, this.desk] = this.open(pack, draft);
    this.present();
  }

  startPack(pack: Pack): void {
    this.show(Binder.start(this.workshop, newKey(), pack).key);
  }

  stepAside(aside: Aside): void {
    this.aside = aside;
    const back = button({}, () => this.comeBack(), icon("back"), "Back to editing");
    const bar = h("header", { class: "bar" }, h("div", { class: "titles" }, h("h1", {}, aside.title)), back);
    fill(
      document.body,
      this.safekeeping.banners.element,
      h("div", { class: "page aside" }, bar, h("main", {}, aside.element)),
    );
    aside.focus();
  }

  refresh(): void {
    const root = document.documentElement;
    root.dataset.theme = this.workshop.settings().theme;
    root.dataset.still = String(matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (this.binder.refresh() && this.desk.refresh()) {
      this.contents.rebuild();
      this.update();
    } else this.show(this.binder.key);
  }

  private open(pack?: string, key?: string): [Binder, Desk] {
    const { binder, draft } = findPlace(this.workshop, pack, key);
    this.workshop.changeSettings({ pack: binder.key });
    history.replaceState(null, "", `#/${binder.key}/${draft.key}`);
    return [binder, new Desk(this.workshop, binder.key, draft, () => this.update())];
  }

  private present(): void {
    for (let dialog = topDialog(); dialog; dialog = topDialog()) dialog.close();
    this.bench?.close();
    this.bench = new Bench(this);
    fill(this.main, this.bench.element);
    this.refresh();
    this.comeBack();
  }

  private comeBack(): void {
    this.aside?.close();
    this.aside = undefined;
    if (!this.page.isConnected) fill(document.body, this.safekeeping.banners.element, this.page);
    this.contents.revealCurrent();
    this.bench?.focus();
  }

  private update(): void {
    this.bar.update();
    this.contents.update();
    this.bench?.update();
  }

  /** On a narrow screen the list of drafts has no place of its own. */
  private openContents(): void {
    const dialog = openDialog("Charts", "narrow", this.contents.element);
    dialog.addEventListener("close", () => this.side.append(this.contents.element));
    this.contents.revealCurrent();
  }

  private press(event: KeyboardEvent): void {
    if (topDialog()) return;
    if (!this.aside) this.bench?.onKey(event);
    else if (event.key === "Escape") this.comeBack();
    else this.aside.onKey?.(event);
  }

  /** Opens what is pasted or dropped anywhere but in a field. */
  private receive(event: Event, given: File | string | undefined): void {
    if (!given || (typeof given === "string" && topDialog())) return;
    event.preventDefault();
    openOpenDialog(this, given);
  }
}
