import { describeFamily, type FamilyInfo, listFamilies, puzzleFromRows } from "../../index.js";
import { BoardView } from "../../page/ui/board.js";
import { type Child, fill, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { countOf } from "../../page/words.js";
import { CAMPAIGN, canBeFinished, type Entry, isStarted, type Shelf } from "../logic/catalog.js";
import { linkTo } from "../logic/routes.js";
import { titleOf } from "../logic/words.js";
import { FRESH_PACK } from "../storage/documents.js";
import type { Saves } from "../storage/saves.js";
import { newPuzzleLink } from "./new-puzzle.js";
import { shelfSection, unreadableSection } from "./shelf.js";
import { type Context, topBar, type View } from "./view.js";

/** Leads to the chart last worked on, or else to the first that is unsolved. */
function playLink(entries: readonly Entry[], saves: Saves): HTMLElement | undefined {
  const games = entries.filter(canBeFinished).map((entry) => ({ entry, progress: saves.progress(entry) }));
  const [latest] = games
    .filter(({ entry }) => isStarted(entry, saves))
    .sort((a, b) => Number(b.progress?.at) - Number(a.progress?.at));
  const chosen = latest ?? games.find(({ progress }) => !progress?.everSolved);
  if (!chosen) return undefined;
  const attributes = { class: "button primary", href: chosen.entry.link, title: titleOf(chosen.entry) };
  return h("a", attributes, icon("play"), latest ? "Continue" : "Play");
}

function emblem({ id, game }: FamilyInfo): HTMLElement {
  const { rows, stages } = game.example;
  const board = new BoardView(puzzleFromRows(id, rows), game, "table");
  board.show({ marks: stages[stages.length - 1].marks, solved: true });
  return h("div", { class: "emblem", "aria-hidden": true }, board.element);
}

function hero(family: FamilyInfo, entries: readonly Entry[], saves: Saves): HTMLElement {
  const { id, game } = family;
  const rules = h("a", { class: "button", href: linkTo({ view: "rules", family: id }) }, icon("rules"), "How to play");
  const hall = h("a", { class: "button", href: linkTo({ view: "records", family: id }) }, icon("star"), "Records");
  const levels = game.levels.map(({ name, preset }) =>
    h("a", { class: "button", href: newPuzzleLink(preset), "aria-label": `New puzzle: ${name}` }, name),
  );
  return h(
    "section",
    { class: "hero" },
    h("div", { class: "words" }, h("h1", { tabindex: -1 }, game.title), h("p", {}, game.tagline)),
    emblem(family),
    h(
      "div",
      { class: "starts" },
      h("div", { class: "links" }, playLink(entries, saves), rules, hall),
      levels.length > 0 && h("div", { class: "links levels" }, h("span", {}, "New puzzle"), ...levels),
    ),
  );
}

function campaignHero({ title, entries }: Shelf, saves: Saves): HTMLElement {
  const games = [...new Set(entries.map(({ chart }) => chart.family))].map((id) => describeFamily(id));
  const tagline = `${countOf(entries.length, "level", "levels")} of ${new Intl.ListFormat("en-GB").format(games.map(({ game }) => game.title))}.`;
  return h(
    "section",
    { class: "hero" },
    h("div", { class: "words" }, h("h1", { tabindex: -1 }, title), h("p", {}, tagline)),
    emblem(games[0]),
    h("div", { class: "starts" }, h("div", { class: "links" }, playLink(entries, saves))),
  );
}

function gameSections(family: FamilyInfo, context: Context): Child[] {
  const { catalog, saves } = context;
  const shelves = catalog.shelves(family.id);
  const fresh = catalog.fresh().filter(({ chart }) => chart.family === family.id);
  return [
    hero(family, [...shelves.flatMap(({ entries }) => entries), ...fresh], saves),
    fresh.length > 0 && shelfSection(FRESH_PACK.title, FRESH_PACK.title, fresh, context),
    ...shelves.map(({ title, packTitle, entries }) => shelfSection(title, packTitle, entries, context)),
  ];
}

function campaignSections(context: Context): Child[] {
  return context.catalog
    .shelves(CAMPAIGN)
    .flatMap((shelf) => [campaignHero(shelf, context.saves), shelfSection("Levels", "Levels", shelf.entries, context)]);
}

/** The campaign's levels or one game's shelves, with tabs for the rest of the page. */
export function atlasView(wanted: string | undefined, context: Context): View {
  const { catalog } = context;
  const hasCharts = ({ id }: FamilyInfo): boolean => catalog.entries().some(({ chart }) => chart.family === id);
  const families = listFamilies().filter((family) => hasCharts(family) || family.game.levels.length > 0);
  const tabs: { id: string; title: string; family?: FamilyInfo }[] = [
    ...(catalog.shelves(CAMPAIGN).length > 0 ? [{ id: CAMPAIGN, title: "Campaign" }] : []),
    ...families.map((family) => ({ id: family.id, title: family.game.title, family })),
  ];
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs.find(({ id }) => catalog.shelves(id).length > 0) ?? tabs[0];
  const links = tabs.map(({ id, title }) =>
    h("a", { href: linkTo({ view: "atlas", family: id }), "aria-current": id === tab.id ? "page" : undefined }, title),
  );
  const main = h("main", { class: "column", "data-sea": tab.family?.game.tools.sea });
  const refresh = (): void => {
    const sections = tab.family ? gameSections(tab.family, context) : campaignSections(context);
    fill(main, ...sections, catalog.unreadable.length > 0 && unreadableSection(catalog.unreadable));
  };
  refresh();
  const brand = h("span", { class: "brand" }, icon("island"), "Skerry");
  const bar = topBar(context, brand, h("nav", { class: "tabs", "aria-label": "Games" }, ...links));
  const place = linkTo({ view: "atlas", family: tab.id });
  return { title: tab.title, place, refresh, element: h("div", { class: "page atlas" }, bar, main) };
}
