import { type Chart, fingerprintOf } from "../../index.js";
import type { PageChart, PagePack } from "../data/page.js";
import { FRESH_PACK, type SavedChart, type Saves } from "../storage/saves.js";
import { linkTo } from "./routes.js";

/** How many charts from New puzzle are kept, with their progress. */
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

/** Every chart on the page: those of its packs, and those that New puzzle has made. */
export class Catalog {
  private readonly packShelves: readonly Shelf[];

  constructor(
    packs: readonly PagePack[],
    private readonly saves: Saves,
  ) {
    const uniqueId = idDispenser();
    uniqueId(FRESH_PACK.id);
    this.packShelves = packs.flatMap((pack) => shelve(pack, uniqueId(pack.id)));
  }

  shelves(family: string): Shelf[] {
    return this.packShelves.filter((shelf) => shelf.family === family);
  }

  fresh(): Entry[] {
    return this.saves.freshCharts().map((chart, index, all) => freshEntry(chart, all.length - index));
  }

  entries(): Entry[] {
    return [...this.packShelves.flatMap((shelf) => shelf.entries), ...this.fresh()];
  }

  find(packId: string, chartId: string): Entry | undefined {
    return this.entries().find((entry) => entry.packId === packId && entry.chartId === chartId);
  }

  /** The first chart of the same family after this one, going round, that is still unsolved. */
  nextAfter(entry: Entry): Entry | undefined {
    const entries = this.shelves(entry.chart.family).flatMap((shelf) => shelf.entries);
    const here = entries.indexOf(entry);
    const others = [...entries.slice(here + 1), ...entries.slice(0, Math.max(here, 0))];
    return others.find((other) => other.chart.fault !== "invalid" && !this.saves.progress(other)?.everSolved);
  }

  addFresh(chart: Chart): void {
    const older = this.fresh().filter((entry) => entry.chartId !== chart.id);
    for (const dropped of older.splice(FRESH_LIMIT - 1)) this.saves.forget(dropped);
    this.saves.saveFreshCharts([chart, ...older.map((entry) => entry.chart)]);
  }
}
