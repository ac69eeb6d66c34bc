import type { FamilyInfo } from "../../index.js";
import { askFirst } from "../../page/ui/dialog.js";
import { button, type Child, fill, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { thumbnail } from "../../page/ui/thumbnail.js";
import { countOf } from "../../page/words.js";
import { canBeFinished, freshTitle, type Listed } from "../logic/catalog.js";
import { type Hall, hallOf, type RankedPlayer } from "../logic/hall.js";
import { nameOf } from "../logic/records.js";
import { linkTo } from "../logic/routes.js";
import { clockText, titleOf } from "../logic/words.js";
import type { Saves } from "../storage/saves.js";
import { nameField } from "../ui/name-field.js";
import { recordsExchange } from "../ui/records-exchange.js";
import { backLink, type Context, topBar, type View } from "./view.js";

const EMPTY = "No records yet. Solve a chart at the first try, with no hint and no watching, to set one.";
const SHARING = "To share one hall, each player saves a file and the others merge it. The file covers every game here.";

function table(name: string, headings: readonly string[], rows: readonly Child[][]): HTMLElement {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell))));
  return h("table", { class: name.toLowerCase(), "aria-label": name }, h("thead", {}, head), h("tbody", {}, ...body));
}

/** Records under no name may be those of whoever is playing, from another browser or from before New player. */
function claimButton({ name, unnamed }: RankedPlayer, saves: Saves, onClaimed: () => void): Child {
  if (unnamed === undefined) return undefined;
  if (unnamed === saves.player()) return h("small", {}, "you");
  const claim = (): void => {
    saves.claim(unnamed);
    onClaimed();
  };
  const warning = `All that ${name} has played becomes yours, in every game.`;
  return button({ class: "button claim" }, () => askFirst("Is this you?", warning, "Claim", claim), "This is me");
}

function playersTable({ players }: Hall, saves: Saves, onClaimed: () => void): HTMLElement {
  const rows = players.map((player) => [
    h("span", { class: "rank", "data-rank": player.rank }, String(player.rank)),
    h("div", {}, h("bdi", {}, player.name), claimButton(player, saves, onClaimed)),
    ...[String(player.records), String(player.solved), clockText(player.ms)],
  ]);
  return table("Players", ["Rank", "Player", "Records", "Solved", "Time"], rows);
}

function chartLink(entry: Listed): HTMLElement {
  if (!entry.chart) return h("div", {}, freshTitle(entry.chartId), h("small", {}, "its clues were not saved"));
  return h("a", { href: entry.link, title: entry.chart.id }, thumbnail(entry.chart), h("span", {}, titleOf(entry)));
}

function chartsTable({ records }: Hall): HTMLElement {
  const rows = records.map(({ entry, record, solvers }) => [
    chartLink(entry),
    h("div", {}, h("bdi", {}, nameOf(record)), solvers > 1 && h("small", {}, `best of ${solvers}`)),
    clockText(record.ms),
  ]);
  return table("Charts", ["Chart", "Holder", "Time"], rows);
}

function standings(entries: readonly Listed[], saves: Saves, refresh: () => void): HTMLElement[] {
  const hall = hallOf(entries, saves);
  if (hall.records.length === 0) return [h("section", { class: "empty" }, icon("star"), h("p", {}, EMPTY))];
  const open = entries.filter((entry) => !entry.chart || canBeFinished(entry)).length - hall.records.length;
  const rest = open > 0 && h("p", {}, `${countOf(open, "chart has", "charts have")} no record yet.`);
  const naming =
    hall.players.some(({ unnamed }) => unnamed === saves.player()) &&
    // Replacing a field from within its own blur is an error.
    nameField("Your name, for these records", "", saves, (_, finished) => finished && setTimeout(refresh));
  return [
    h("section", {}, h("h2", {}, "Players"), playersTable(hall, saves, refresh), naming),
    h("section", {}, h("h2", {}, "Charts"), chartsTable(hall), rest),
  ];
}

/** One game's records, and its players in order. */
export function hallView({ id, game }: FamilyInfo, context: Context): View {
  const parent = linkTo({ view: "atlas", family: id });
  const tables = h("div", { class: "standings" });
  const refresh = (): void => {
    const isOfGame = ({ chart }: Listed): boolean => (chart ? chart.family === id : game.levels.length > 0);
    fill(tables, ...standings(context.catalog.listed().filter(isOfGame), context.saves, refresh));
  };
  refresh();
  const sharing = h("section", {}, h("h2", {}, "Share"), recordsExchange(context, refresh), h("p", {}, SHARING));
  const titles = h("div", { class: "titles" }, h("h1", { tabindex: -1 }, "Hall of records"), h("p", {}, game.title));
  const main = h("main", { class: "column hall" }, tables, sharing);
  const element = h("div", { class: "page" }, topBar(context, backLink(parent), titles), main);
  return { title: `${game.title} records`, parent, place: linkTo({ view: "records", family: id }), refresh, element };
}
