import { type Chart, fingerprintOf, listFamilies } from "../../index.js";
import { openingMarks } from "../../page/data/marks.js";
import { clueCodeOf } from "../data/clue-code.js";
import type { PageChart, PagePack, Unreadable } from "../data/page.js";
import { FRESH_PACK, type FreshChart } from "../storage/documents.js";
import type { ChartPlace, SavedChart, Saves } from "../storage/saves.js";
import { linkTo } from "./routes.js";

/** How many unplayed charts from New puzzle a page keeps. */
const FRESH_LIMIT = 24;

/** A chart in its place on the page. */
export interface Entry extends SavedChart {
  readonly chart: PageChart;
  readonly shelfTitle: string;
  /** Its place on the shelf, counted from 1, or its level. */
  readonly number: number;
  /** For a level: the techniques that it and the levels before it teach in its family, if any do. */
  readonly taught?: readonly string[];
  readonly link: string;
}

/** A chart that has a line in the hall. Of a new puzzle from a records file of Skerry 1.0, only the place is known. */
export type Listed = Entry | (ChartPlace & { readonly chart?: undefined });

/** Stands for a family, on the shelf that holds a pack's levels. */
export const CAMPAIGN = "campaign";

/** The levels of one pack, or those of its other charts that share a family and a shelf name. */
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

/** The tab of the atlas that lists a chart. */
export function tabOf({ level, family }: Chart): string {
  return level ? CAMPAIGN : family;
}

function taughtBy({ family, level = 0 }: Chart, lessons: readonly Chart[]): string[] | undefined {
  const earlier = lessons.filter((lesson) => lesson.family === family && (lesson.level ?? Infinity) <= level);
  return earlier.length > 0 ? earlier.flatMap(({ teaches = [] }) => teaches) : undefined;
}

function shelve(pack: PagePack, packId: string): Shelf[] {
  const shelves = new Map<string, Shelf>();
  const uniqueId = idDispenser();
  const lessons = pack.charts.filter(({ teaches }) => teaches);
  for (const chart of pack.charts) {
    const [family, name] = [tabOf(chart), chart.level ? undefined : chart.shelf];
    const title = pack.promises?.shelves?.find(({ id }) => id === name)?.title ?? name ?? pack.title;
    const key = `${family} ${name ?? ""}`;
    const shelf = shelves.get(key) ?? { title, packTitle: pack.title, family, entries: [] };
    shelves.set(key, shelf);
    const chartId = uniqueId(chart.id);
    const link = linkTo({ view: "chart", packId, chartId });
    const number = chart.level ?? shelf.entries.length + 1;
    const taught = taughtBy(chart, lessons);
    shelf.entries.push({
      packId,
      chartId,
      chart,
      fingerprint: fingerprintOf(chart),
      shelfTitle: title,
      number,
      taught,
      link,
    });
  }
  for (const { entries } of shelves.values()) entries.sort((a, b) => a.number - b.number);
  return [...shelves.values()];
}

export function freshId(preset: string, seed: string): string {
  return `${preset}.${seed}`;
}

/** Such as "Easy · monday". */
export function freshTitle(id: string): string {
  const [preset, seed] = id.split(".");
  const levels = listFamilies().flatMap(({ game }) => game.levels);
  // A level's preset may be replaced by another of the same grade.
  const level = levels.find(({ name }) => preset.endsWith(`-${name.toLowerCase()}`));
  return `${level?.name ?? preset} · ${seed}`;
}

function freshPlace({ id, fingerprint }: FreshChart): ChartPlace {
  return { packId: FRESH_PACK.id, chartId: id, fingerprint };
}

function freshEntry(fresh: FreshChart, chart: Chart): Entry {
  const [preset, seed] = fresh.id.split(".");
  const link = linkTo({ view: "new", preset, seed, clues: clueCodeOf(chart) });
  const shelved = { shelfTitle: FRESH_PACK.title, number: fresh.number, link };
  return { ...freshPlace(fresh), ...shelved, fresh, chart: { ...chart, title: freshTitle(fresh.id) } };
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
    return this.ownFresh().flatMap((fresh) => (fresh.chart ? freshEntry(fresh, fresh.chart) : []));
  }

  entries(): Entry[] {
    return [...this.packShelves.flatMap((shelf) => shelf.entries), ...this.fresh()];
  }

  /** Each set of clues once. Of charts that share theirs, one that was played here stands for the rest. */
  listed(): Listed[] {
    const listed = new Map<string, Listed>();
    for (const entry of this.entries()) {
      const twin = listed.get(entry.fingerprint);
      const isPlayed = (other: Listed): boolean => !!other.chart && this.saves.progress(other) !== undefined;
      if (!twin || (!isPlayed(twin) && isPlayed(entry))) listed.set(entry.fingerprint, entry);
    }
    const clueless = this.ownFresh().filter(({ fingerprint }) => !listed.has(fingerprint));
    return [...listed.values(), ...clueless.map(freshPlace)];
  }

  find(packId: string, chartId: string): Entry | undefined {
    return this.entries().find((entry) => entry.packId === packId && entry.chartId === chartId);
  }

  /** The first chart of the same family, or the same campaign, after this one, going round, that is still to be solved. */
  nextAfter(entry: Entry): Entry | undefined {
    const entries = this.shelves(tabOf(entry.chart))
      .flatMap((shelf) => shelf.entries)
      .filter(({ packId }) => !entry.chart.level || packId === entry.packId);
    const here = entries.indexOf(entry);
    const others = [...entries.slice(here + 1), ...entries.slice(0, Math.max(here, 0))];
    return others.find((other) => canBeFinished(other) && !this.saves.progress(other)?.everSolved);
  }

  /** Finds a chart from New puzzle by its clues, or else the latest of that id. It joins this page. */
  openFresh(id: string, fingerprint?: string): Entry | undefined {
    const isMeant = (fresh: FreshChart): boolean => (fingerprint ? fresh.fingerprint === fingerprint : fresh.id === id);
    const chart = this.saves.freshCharts().find((fresh) => fresh.chart && isMeant(fresh))?.chart;
    return chart && this.addFresh(chart);
  }

  /** Puts a chart on this page, and makes room among the unplayed. */
  addFresh(chart: Chart): Entry {
    const fingerprint = fingerprintOf(chart);
    const unplayed = this.fresh().filter((entry) => entry.fingerprint !== fingerprint && !this.isPlayed(entry));
    for (const entry of unplayed.slice(FRESH_LIMIT - 1)) this.saves.dropFreshChart(entry);
    const [fresh] = this.holdFresh([{ id: chart.id, fingerprint, chart }]);
    this.saves.retry();
    return freshEntry(fresh, fresh.chart ?? chart);
  }

  /** Puts charts on this page, to wait for the next save. Clues that are known keep their id, and so their board. */
  holdFresh(charts: readonly Pick<FreshChart, "id" | "fingerprint" | "chart">[]): FreshChart[] {
    const last = this.saves.freshCharts()[0]?.number ?? 0;
    return charts.map((given, index) => {
      const known = this.saves.freshChart(given.fingerprint);
      const { id, number } = known ?? { id: given.id, number: last + index + 1 };
      const chart = known?.chart?.difficulty ? known.chart : (given.chart ?? known?.chart);
      const pages = known && this.shows(known) ? known.pages : [...(known?.pages ?? []), ...this.signs];
      const fresh = { ...given, id, chart: chart && { ...chart, id }, pages, number };
      this.saves.holdFreshChart(fresh);
      return fresh;
    });
  }

  private ownFresh(): FreshChart[] {
    return this.saves.freshCharts().filter((fresh) => this.shows(fresh));
  }

  private shows({ pages }: FreshChart): boolean {
    return pages?.some((sign) => this.signs.includes(sign)) ?? true;
  }

  private isPlayed(entry: Entry): boolean {
    const { saves } = this;
    return (
      isStarted(entry, saves) || [saves.finishes, saves.left].some((log) => log.read(entry.fingerprint).length > 0)
    );
  }
}
