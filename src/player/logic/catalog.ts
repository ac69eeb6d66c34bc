import { type Chart, fingerprintOf } from "../../index.js";
import { openingMarks } from "../../page/data/marks.js";
import type { PageChart, PagePack, Unreadable } from "../data/page.js";
import { FRESH_PACK, type FreshChart } from "../storage/documents.js";
import type { SavedChart, Saves } from "../storage/saves.js";
import { linkTo } from "./routes.js";

/** How many unplayed charts from New puzzle a page keeps. */
const FRESH_LIMIT = 24;

/** A chart in its place on the page. */
export interface Entry extends SavedChart {
  readonly chart: PageChart;
  readonly shelfTitle: string;
  /** Its place on the shelf, counted from 1. */
  readonly number: number;
  readonly link: string;
}

/** The charts of one pack that share a family and a shelf name. */
export interface Shelf {
  readonly title: string;
  readonly packTitle: string;
  readonly family: string;
  readonly entries: Entry[];
}

/** Drafts may repeat an id, and each still needs a link and a saved game of its own. */
function idDispenser(): (wanted: string) => string {
  const uses = new Map<string, number>();
  const dispense = (wanted: string): string => {
    const count = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, count);
    return count === 1 ? wanted : dispense(`${wanted}~${count}`);
  };
  // Half of a surrogate pair cannot be put in a link.
  return (wanted) => dispense(wanted.replace(/\p{Cs}/gu, "\ufffd"));
}

function shelve(pack: PagePack, packId: string): Shelf[] {
  const shelves = new Map<string, Shelf>();
  const uniqueId = idDispenser();
  for (const chart of pack.charts) {
    const title = pack.promises?.shelves?.find(({ id }) => id === chart.shelf)?.title ?? chart.shelf ?? pack.title;
    const key = `${chart.family} ${chart.shelf ?? ""}`;
    const shelf = shelves.get(key) ?? { title, packTitle: pack.title, family: chart.family, entries: [] };
    shelves.set(key, shelf);
    const chartId = uniqueId(chart.id);
    const link = linkTo({ view: "chart", packId, chartId });
    const number = shelf.entries.length + 1;
    shelf.entries.push({ packId, chartId, chart, fingerprint: fingerprintOf(chart), shelfTitle: title, number, link });
  }
  return [...shelves.values()];
}

export function freshId(preset: string, seed: string): string {
  return `${preset}.${seed}`;
}

function freshEntry(chart: Chart, number: number): Entry {
  const [preset, seed] = chart.id.split(".");
  const place = { packId: FRESH_PACK.id, chartId: chart.id, shelfTitle: FRESH_PACK.title, number };
  return { ...place, chart, fingerprint: fingerprintOf(chart), link: linkTo({ view: "new", preset, seed }) };
}

export function canBeFinished({ chart }: Entry): boolean {
  return chart.fault !== "invalid" && chart.fault !== "none";
}

/** Whether the chart is unsolved and has marks on it. */
export function isStarted(entry: Entry, saves: Saves): boolean {
  const progress = saves.progress(entry);
  return progress !== undefined && !progress.solved && progress.marks.join() !== openingMarks(entry.chart).join();
}

/** Every chart on the page: those of its packs, and those that New puzzle has made on it. */
export class Catalog {
  readonly unreadable: readonly (Unreadable & { readonly packId: string })[];
  private readonly packShelves: readonly Shelf[];
  /** A page is still itself when it is moved, or is written again in its place with other packs. */
  private readonly signs: readonly string[];

  constructor(
    packs: readonly PagePack[],
    private readonly saves: Saves,
    path?: string,
  ) {
    const uniqueId = idDispenser();
    uniqueId(FRESH_PACK.id);
    // A pack with nothing to play takes no id, lest it shift the links and the saved play of those that follow.
    const ids = packs.map((pack) => (pack.charts.length > 0 ? uniqueId(pack.id) : pack.id));
    this.packShelves = packs.flatMap((pack, index) => shelve(pack, ids[index]));
    this.unreadable = packs.flatMap(({ unreadable = [] }, index) =>
      unreadable.map((draft) => ({ ...draft, packId: ids[index] })),
    );
    this.signs = [JSON.stringify(ids.toSorted()), ...(path ? [path] : [])];
  }

  shelves(family: string): Shelf[] {
    return this.packShelves.filter((shelf) => shelf.family === family);
  }

  fresh(): Entry[] {
    const own = this.saves.freshCharts().filter((fresh) => this.shows(fresh));
    return own.map(({ chart }, index) => freshEntry(chart, own.length - index));
  }

  entries(): Entry[] {
    return [...this.packShelves.flatMap((shelf) => shelf.entries), ...this.fresh()];
  }

  find(packId: string, chartId: string): Entry | undefined {
    return this.entries().find((entry) => entry.packId === packId && entry.chartId === chartId);
  }

  /** The first chart of the same family after this one, going round, that is still to be solved. */
  nextAfter(entry: Entry): Entry | undefined {
    const entries = this.shelves(entry.chart.family).flatMap((shelf) => shelf.entries);
    const here = entries.indexOf(entry);
    const others = [...entries.slice(here + 1), ...entries.slice(0, Math.max(here, 0))];
    return others.find((other) => canBeFinished(other) && !this.saves.progress(other)?.everSolved);
  }

  /** Finds a chart from New puzzle. One that another page made joins this page too. */
  openFresh(id: string): Entry | undefined {
    const stored = this.saves.freshCharts().find(({ chart }) => chart.id === id);
    if (stored && !this.shows(stored)) this.addFresh(stored.chart);
    return this.find(FRESH_PACK.id, id);
  }

  addFresh(chart: Chart): void {
    const all = this.saves.freshCharts();
    const pages = [...(all.find((fresh) => fresh.chart.id === chart.id)?.pages ?? []), ...this.signs];
    const unplayed = this.fresh().filter((entry) => entry.chartId !== chart.id && !this.isPlayed(entry));
    const dropped = unplayed.slice(FRESH_LIMIT - 1);
    for (const entry of dropped) this.saves.clearProgress(entry);
    const gone = new Set([chart.id, ...dropped.map(({ chartId }) => chartId)]);
    this.saves.saveFreshCharts([{ chart, pages }, ...all.filter((fresh) => !gone.has(fresh.chart.id))]);
  }

  private shows({ pages }: FreshChart): boolean {
    return pages?.some((sign) => this.signs.includes(sign)) ?? true;
  }

  private isPlayed(entry: Entry): boolean {
    const { saves } = this;
    return isStarted(entry, saves) || saves.finishes(entry).length + saves.leftAttempts(entry).length > 0;
  }
}
