import { type FamilyInfo, listFamilies, puzzleFromRows } from "../../index.js";
import { BoardView } from "../../page/ui/board.js";
import { fill, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { canBeFinished, type Entry, isStarted } from "../logic/catalog.js";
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

/** One game's shelves, with tabs for the other games on the page. */
export function atlasView(wanted: string | undefined, context: Context): View {
  const { catalog, saves } = context;
  const hasCharts = ({ id }: FamilyInfo): boolean => catalog.entries().some(({ chart }) => chart.family === id);
  const families = listFamilies().filter((family) => hasCharts(family) || family.game.levels.length > 0);
  const family =
    families.find(({ id }) => id === wanted) ??
    families.find(({ id }) => catalog.shelves(id).length > 0) ??
    families[0];
  const tabs = families.map(({ id, game }) => {
    const current = id === family.id ? "page" : undefined;
    return h("a", { href: linkTo({ view: "atlas", family: id }), "aria-current": current }, game.title);
  });
  const main = h("main", { class: "column", "data-sea": family.game.tools.sea });
  const refresh = (): void => {
    const shelves = catalog.shelves(family.id);
    const fresh = catalog.fresh().filter(({ chart }) => chart.family === family.id);
    fill(
      main,
      hero(family, [...shelves.flatMap(({ entries }) => entries), ...fresh], saves),
      fresh.length > 0 && shelfSection(FRESH_PACK.title, FRESH_PACK.title, fresh, context),
      ...shelves.map(({ title, packTitle, entries }) => shelfSection(title, packTitle, entries, context)),
      catalog.unreadable.length > 0 && unreadableSection(catalog.unreadable),
    );
  };
  refresh();
  const brand = h("span", { class: "brand" }, icon("island"), "Skerry");
  const bar = topBar(context, brand, h("nav", { class: "tabs", "aria-label": "Games" }, ...tabs));
  const place = linkTo({ view: "atlas", family: family.id });
  return { title: family.game.title, place, refresh, element: h("div", { class: "page atlas" }, bar, main) };
}
