import type { FamilyInfo } from "../../index.js";
import { type Child, fill, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { thumbnail } from "../../page/ui/thumbnail.js";
import { countOf } from "../../page/words.js";
import { ANONYMOUS } from "../data/names.js";
import { canBeFinished, type Entry } from "../logic/catalog.js";
import { type Hall, hallOf } from "../logic/hall.js";
import { linkTo } from "../logic/routes.js";
import { clockText, titleOf } from "../logic/words.js";
import { recordsExchange } from "../ui/records-exchange.js";
import { backLink, type Context, topBar, type View } from "./view.js";

const EMPTY = "No records yet. Solve a chart at the first try, with no hint and no watching, to set one.";
const SHARING = "To share one hall, each player saves a file and the others merge it. The file covers every game here.";

function table(name: string, headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))));
  return h("table", { class: name.toLowerCase(), "aria-label": name }, h("thead", {}, head), h("tbody", {}, ...body));
}

function playersTable({ players }: Hall): HTMLElement {
  const rows = players.map(({ rank, name, records, solved, ms }) => [
    h("span", { class: "rank", "data-rank": rank }, String(rank)),
    h("bdi", {}, name),
    ...[String(records), String(solved), clockText(ms)],
  ]);
  return table("Players", ["Rank", "Player", "Records", "Solved", "Time"], rows);
}

function chartsTable({ records }: Hall): HTMLElement {
  const rows = records.map(({ entry, record, solvers }) => [
    h("a", { href: entry.link, title: entry.chart.id }, thumbnail(entry.chart), h("span", {}, titleOf(entry))),
    h("div", {}, h("bdi", {}, record.name || ANONYMOUS), solvers > 1 && h("small", {}, `best of ${solvers}`)),
    clockText(record.ms),
  ]);
  return table("Charts", ["Chart", "Holder", "Time"], rows);
}

function standings(entries: readonly Entry[], { saves }: Context): HTMLElement[] {
  const hall = hallOf(entries, saves);
  if (hall.records.length === 0) return [h("section", { class: "empty" }, icon("star"), h("p", {}, EMPTY))];
  const open = entries.filter(canBeFinished).length - hall.records.length;
  const rest = open > 0 && h("p", {}, `${countOf(open, "chart has", "charts have")} no record yet.`);
  return [
    h("section", {}, h("h2", {}, "Players"), playersTable(hall)),
    h("section", {}, h("h2", {}, "Charts"), chartsTable(hall), rest),
  ];
}

/** One game's records, and its players in order. */
export function hallView({ id, game }: FamilyInfo, context: Context): View {
  const parent = linkTo({ view: "atlas", family: id });
  const tables = h("div", { class: "standings" });
  const refresh = (): void => {
    const entries = context.catalog.entries().filter(({ chart }) => chart.family === id);
    fill(tables, ...standings(entries, context));
  };
  refresh();
  const sharing = h("section", {}, h("h2", {}, "Share"), recordsExchange(context, refresh), h("p", {}, SHARING));
  const titles = h("div", { class: "titles" }, h("h1", { tabindex: -1 }, "Hall of records"), h("p", {}, game.title));
  const main = h("main", { class: "column hall" }, tables, sharing);
  const element = h("div", { class: "page" }, topBar(context, backLink(parent), titles), main);
  return { title: `${game.title} records`, parent, refresh, element };
}
