import { findFlaws, listFamilies } from "../index.js";
import type { Background } from "../page/background.js";
import { Store, type Trouble } from "../page/store.js";
import { Banners } from "../page/ui/banners.js";
import { topDialog } from "../page/ui/dialog.js";
import { fill } from "../page/ui/dom.js";
import type { PagePack } from "./data/page.js";
import { type Press, watchGamepads } from "./input/gamepad.js";
import { pressInMenu } from "./input/menus.js";
import type { Jobs } from "./jobs.js";
import { Catalog, type Entry, freshId } from "./logic/catalog.js";
import { linkTo, parseLink, type Route } from "./logic/routes.js";
import { FAULTS, TROUBLES, titleOf } from "./logic/words.js";
import { SAVE_VERSION } from "./storage/documents.js";
import { FRESH_PACK, Saves } from "./storage/saves.js";
import { atlasView } from "./views/atlas.js";
import { newPuzzleView } from "./views/new-puzzle.js";
import { PlayView } from "./views/play/play.js";
import { rulesView } from "./views/rules.js";
import { applyAppearance, openSettings } from "./views/settings.js";
import { type Context, noticeView, type View } from "./views/view.js";

/** Shows the view that the address names, and passes the window's events on to it. */
export class App implements Context {
  readonly saves = new Saves(
    new Store(
      SAVE_VERSION,
      () => localStorage,
      (trouble) => this.banners.show(trouble, TROUBLES[trouble]),
    ),
  );
  readonly catalog: Catalog;
  private readonly banners = new Banners<Trouble>();
  private view: View | undefined;

  constructor(
    packs: readonly PagePack[],
    readonly background: Background<Jobs>,
  ) {
    this.catalog = new Catalog(packs, this.saves);
  }

  start(): void {
    const root = document.documentElement;
    addEventListener("hashchange", () => this.follow());
    addEventListener("storage", () => this.refresh());
    addEventListener("pagehide", () => this.view?.setVisible?.(false));
    document.addEventListener("visibilitychange", () => this.view?.setVisible?.(!document.hidden));
    addEventListener("keydown", (event) => {
      root.dataset.input = "keys";
      if (!topDialog()) this.view?.onKey?.(event);
    });
    addEventListener("pointerdown", () => {
      root.dataset.input = "pointer";
    });
    watchGamepads((press) => this.press(press));
    applyAppearance(this.saves.settings());
    this.follow();
  }

  openSettings(): void {
    openSettings(
      this,
      () => this.refresh(),
      () => this.startNewPlayer(),
    );
  }

  private press(press: Press): void {
    document.documentElement.dataset.input = "gamepad";
    const dialog = topDialog();
    if (dialog || !this.view?.onPress?.(press)) pressInMenu(press.input, dialog, this.view?.parent);
  }

  private refresh(): void {
    applyAppearance(this.saves.settings());
    this.view?.refresh?.();
  }

  private startNewPlayer(): void {
    const home = this.view?.parent ?? location.hash;
    this.leave();
    for (const entry of this.catalog.entries()) this.saves.clearProgress(entry);
    this.saves.changeSettings({ name: "" });
    if (home === location.hash) this.follow();
    else location.hash = home;
  }

  private leave(): void {
    for (let dialog = topDialog(); dialog; dialog = topDialog()) dialog.close();
    this.background.cancel();
    this.view?.close?.();
    this.view = undefined;
  }

  private follow(): void {
    this.leave();
    const lost = "The link may be for another pack.";
    const view = this.viewFor(parseLink(location.hash));
    this.show(view ?? noticeView(this, linkTo({ view: "atlas" }), "That is not on this page", lost));
  }

  private show(view: View): void {
    this.view = view;
    document.title = `${view.title} · Skerry`;
    fill(document.body, this.banners.element, view.element);
    scrollTo(0, 0);
    if (document.hidden) view.setVisible?.(false);
    if (view.focus) view.focus();
    else view.element.querySelector("h1")?.focus({ preventScroll: true });
  }

  private viewFor(route: Route): View | undefined {
    switch (route.view) {
      case "atlas":
        return atlasView(route.family, this);
      case "rules": {
        const family = listFamilies().find(({ id }) => id === route.family);
        return family && rulesView(family, this);
      }
      case "chart":
        return this.chartView(this.catalog.find(route.packId, route.chartId));
      case "new": {
        const made = this.chartView(this.catalog.find(FRESH_PACK.id, freshId(route.preset, route.seed)));
        return made ?? newPuzzleView(route, this, (failure) => (failure ? this.show(failure) : this.follow()));
      }
    }
  }

  private chartView(entry: Entry | undefined): View | undefined {
    if (!entry) return undefined;
    const flaws = findFlaws(entry.chart).map(({ message }) => message);
    if (flaws.length === 0) return new PlayView(entry, this);
    const atlas = linkTo({ view: "atlas", family: entry.chart.family });
    return noticeView(this, atlas, titleOf(entry), FAULTS.invalid.text, ...flaws);
  }
}
