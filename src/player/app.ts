import { findFlaws, listFamilies } from "../index.js";
import type { Background } from "../page/background.js";
import type { Trouble } from "../page/store.js";
import { Banners } from "../page/ui/banners.js";
import { topDialog } from "../page/ui/dialog.js";
import { fill } from "../page/ui/dom.js";
import { Music } from "./audio/music.js";
import { narratorFor, offlineVoice } from "./audio/speech.js";
import type { PagePack } from "./data/page.js";
import { type Press, watchGamepads } from "./input/gamepad.js";
import { pressInMenu } from "./input/menus.js";
import type { Jobs } from "./jobs.js";
import { Catalog, type Entry } from "./logic/catalog.js";
import { linkTo, parseLink, type Route } from "./logic/routes.js";
import { FAULTS, TROUBLES, titleOf } from "./logic/words.js";
import { Saves } from "./storage/saves.js";
import { saveRecordsButton } from "./ui/records-exchange.js";
import { atlasView } from "./views/atlas.js";
import { hallView } from "./views/hall.js";
import { newPuzzleView } from "./views/new-puzzle.js";
import { PlayView } from "./views/play/play.js";
import { rulesView } from "./views/rules.js";
import { applyAppearance, openSettings } from "./views/settings.js";
import { type Context, noticeView, type View } from "./views/view.js";

/** No event tells that storage has room again. */
const RETRY_MS = 2000;

function linkInSight(within: Element, href: string | undefined): HTMLElement | undefined {
  return [...within.querySelectorAll("a")].find(
    (link) => link.hash === href && link.getBoundingClientRect().bottom > 0,
  );
}

/** Shows the view that the address names, and passes the window's events on to it. */
export class App implements Context {
  private readonly banners = new Banners<Trouble>();
  readonly saves = new Saves(
    () => localStorage,
    (trouble) => queueMicrotask(() => this.report(trouble)),
  );
  readonly catalog: Catalog;
  readonly narrator = narratorFor(() => this.saves.settings().speech);
  readonly shelfLengths = new Map<string, number>();
  /** How far down each list was left, and by which link. */
  private readonly places = new Map<string, { top: number; link: string }>();
  private readonly music = new Music();
  private turn = this.saves.turn();
  private view: View | undefined;

  constructor(
    packs: readonly PagePack[],
    readonly background: Background<Jobs>,
  ) {
    this.catalog = new Catalog(packs, this.saves, location.pathname);
  }

  start(): void {
    const root = document.documentElement;
    // The browser would scroll the view that is going, before the next one is drawn.
    history.scrollRestoration = "manual";
    addEventListener("hashchange", () => {
      if (this.view?.place) this.places.set(this.view.place, { top: scrollY, link: location.hash });
      this.follow();
    });
    addEventListener("storage", () => this.refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    addEventListener("pagehide", () => this.setVisible(false));
    document.addEventListener("visibilitychange", () => this.setVisible(!document.hidden));
    setInterval(() => this.retry(), RETRY_MS);
    // Browsers let a page make sound only once it has been touched.
    for (const type of ["click", "keyup"]) addEventListener(type, () => this.tuneMusic());
    // The first call only starts the voices loading.
    offlineVoice();
    addEventListener("keydown", (event) => {
      root.dataset.input = "keys";
      if (!topDialog()) this.view?.onKey?.(event);
    });
    addEventListener("pointerdown", () => {
      root.dataset.input = "pointer";
    });
    watchGamepads((press) => this.press(press));
    applyAppearance(this.saves.settings());
    this.saves.recoverFinishes(this.catalog.entries());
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

  private setVisible(visible: boolean): void {
    this.view?.setVisible?.(visible);
    this.retry();
    this.tuneMusic();
  }

  private refresh(): void {
    const settings = this.saves.settings();
    this.saves.retry();
    applyAppearance(settings);
    this.tuneMusic();
    if (!settings.speech) this.narrator.hush();
    if (this.saves.turn() > this.turn) this.greetNewPlayer();
    else this.view?.refresh?.();
  }

  private retry(): void {
    if (this.saves.hasUnsaved) this.saves.retry();
    if (!this.saves.hasUnsaved && this.banners.withdraw("full")) this.view?.refresh?.();
  }

  private tuneMusic(): void {
    this.music.setPlaying(this.saves.settings().music && !document.hidden && navigator.userActivation.hasBeenActive);
  }

  private report(trouble: Trouble): void {
    this.banners.show(trouble, TROUBLES[trouble], trouble !== "damaged" && saveRecordsButton(this));
  }

  private startNewPlayer(): void {
    this.view?.setVisible?.(false);
    this.saves.handOver(this.catalog.entries(), Date.now());
    this.greetNewPlayer();
  }

  private greetNewPlayer(): void {
    const home = this.view?.parent ?? location.hash;
    this.turn = this.saves.turn();
    this.leave();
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
    // The name may have been left half confirmed, with the page closed on it.
    this.saves.claim();
    const lost = "The link may be for another pack.";
    const view = this.viewFor(parseLink(location.hash));
    this.show(view ?? noticeView(this, linkTo({ view: "atlas" }), "That is not on this page", lost));
  }

  private show(view: View): void {
    this.view = view;
    document.title = `${view.title} · Skerry`;
    fill(document.body, this.banners.element, view.element);
    const { top = 0, link } = this.places.get(view.place ?? "") ?? {};
    scrollTo(0, top);
    if (document.hidden) view.setVisible?.(false);
    if (view.focus) view.focus();
    else (linkInSight(view.element, link) ?? view.element.querySelector("h1"))?.focus({ preventScroll: true });
  }

  private viewFor(route: Route): View | undefined {
    switch (route.view) {
      case "atlas":
        return atlasView(route.family, this);
      case "rules":
      case "records": {
        const family = listFamilies().find(({ id }) => id === route.family);
        return family && (route.view === "rules" ? rulesView : hallView)(family, this);
      }
      case "chart":
        return this.chartView(this.catalog.find(route.packId, route.chartId)) ?? this.unreadableView(route);
      case "new": {
        const play = (entry: Entry): View => new PlayView(entry, this);
        return newPuzzleView(route, this, play, (view) => this.show(view));
      }
    }
  }

  private unreadableView({ packId, chartId }: { packId: string; chartId: string }): View | undefined {
    const draft = this.catalog.unreadable.find((other) => other.packId === packId && other.id === chartId);
    return draft && noticeView(this, linkTo({ view: "atlas" }), draft.id, "It could not be read.", draft.message);
  }

  private chartView(entry: Entry | undefined): View | undefined {
    if (!entry) return undefined;
    const flaws = findFlaws(entry.chart).map(({ message }) => message);
    if (flaws.length === 0) return new PlayView(entry, this);
    const atlas = linkTo({ view: "atlas", family: entry.chart.family });
    return noticeView(this, atlas, titleOf(entry), FAULTS.invalid.text, ...flaws);
  }
}
