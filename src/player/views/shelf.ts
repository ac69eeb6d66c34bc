import { GRADES, type Grade } from "../../index.js";
import { button, h } from "../../page/ui/dom.js";
import { icon } from "../../page/ui/icons.js";
import { thumbnail } from "../../page/ui/thumbnail.js";
import { capitalised, sizeText } from "../../page/words.js";
import { ANONYMOUS } from "../data/names.js";
import type { Unreadable } from "../data/page.js";
import { type Entry, isStarted } from "../logic/catalog.js";
import { recordOf } from "../logic/records.js";
import { clockText, FAULTS, shelfName, titleOf } from "../logic/words.js";
import type { Saves } from "../storage/saves.js";
import type { Context } from "./view.js";

/** A shelf shows this many charts at first, and as many again on request. */
const PAGE_LENGTH = 120;

function progressMeter(entries: readonly Entry[], saves: Saves): HTMLElement {
  const solved = entries.filter((entry) => saves.progress(entry)?.everSolved).length;
  const bar = h("progress", { value: solved, max: entries.length, "aria-hidden": true });
  return h("div", { class: "meter" }, bar, h("span", {}, `${solved} of ${entries.length} solved`));
}

function gradeBadge(grade: Grade): HTMLElement {
  const pips = GRADES.map((_, index) => h("i", { class: index <= GRADES.indexOf(grade) ? "on" : undefined }));
  return h("span", { class: "grade" }, h("span", { class: "pips" }, ...pips), capitalised(grade));
}

function tile(entry: Entry, saves: Saves): HTMLElement {
  const { chart } = entry;
  const progress = saves.progress(entry);
  const record = recordOf(entry, saves);
  const state = progress?.everSolved ? "Solved" : isStarted(entry, saves) ? "In progress" : undefined;
  const holder = record && `${clockText(record.ms)} ${record.name || ANONYMOUS}`;
  const grade = chart.difficulty?.grade;
  const fault = chart.fault && FAULTS[chart.fault].label;
  const role = chart.teaches ? "Lesson" : chart.breather ? "Breather" : undefined;
  const facts = [titleOf(entry), sizeText(chart), fault ?? grade, role, state, holder && `record ${holder}`];
  const attributes = { class: "tile", href: entry.link, title: chart.id, "data-solved": progress?.solved };
  const link = h(
    "a",
    { ...attributes, "aria-label": facts.filter(Boolean).join(", ") },
    thumbnail(chart, progress?.marks),
    progress?.everSolved && h("span", { class: "seal" }, icon("check")),
    h("strong", {}, chart.title || String(entry.number)),
    fault ? h("span", { class: "fault" }, fault) : grade && gradeBadge(grade),
    holder ? h("span", { class: "record" }, icon("star"), holder) : h("span", {}, state ?? role ?? sizeText(chart)),
  );
  return h("li", {}, link);
}

export function shelfSection(title: string, source: string, entries: readonly Entry[], context: Context): HTMLElement {
  const { saves, shelfLengths } = context;
  // New puzzles come at the front, so the last chart names a shelf for good.
  const { link } = entries[entries.length - 1];
  const tiles = h("ul", { class: "tiles" });
  const showMore = (count = PAGE_LENGTH): HTMLElement => {
    const start = tiles.childElementCount;
    const added = entries.slice(start, start + count).map((entry) => tile(entry, saves));
    tiles.append(...added);
    more.hidden = tiles.childElementCount === entries.length;
    shelfLengths.set(link, start + count);
    return added[0];
  };
  const more = button({}, () => showMore().querySelector("a")?.focus(), "Show more");
  showMore(shelfLengths.get(link));
  const heading = h("h2", {}, shelfName(title), source !== title && h("small", {}, source));
  return h("section", { class: "shelf" }, h("header", {}, heading, progressMeter(entries, saves)), tiles, more);
}

/** These belong to no game, so every tab lists them. */
export function unreadableSection(drafts: readonly Unreadable[]): HTMLElement {
  const items = drafts.map(({ id, message }) => h("li", {}, h("strong", {}, id), h("p", { class: "fault" }, message)));
  return h("section", { class: "shelf" }, h("h2", {}, "Could not be read"), h("ul", { class: "unreadable" }, ...items));
}
