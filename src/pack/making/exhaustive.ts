import { NO_LIMIT } from "../../chart/deadline.js";
import { enumerateClueSets, enumerateEndings } from "../../chart/enumerate.js";
import { findUnmetOptions } from "../../chart/promise-check.js";
import { type Ending, GRADES, type Grade } from "../../model/chart.js";
import { sameEnding } from "../../model/grid.js";
import { groupBy } from "../../model/groups.js";
import { type ChartOptions, optionsKey } from "../../model/options.js";
import { canonicalEndingKey } from "../../model/orientation.js";
import { Random } from "../../model/random.js";
import type { Ledger } from "./ledger.js";
import { prove } from "./prove.js";
import { type Candidate, chartOf, type Filling, type FullChart, type Slot } from "./slot.js";
import type { Work } from "./work.js";

export interface Choosing {
  readonly seed: string;
  /** An ending's charts that are harder than this come last, the easiest of them first. */
  readonly preferUpTo?: Grade;
  /** The charts that the shelf holds already. Their endings have had a turn. */
  readonly held: readonly { readonly chart: FullChart }[];
}

/** Fills slots from all the charts that exist, in a seeded order, so a slot stays empty only when none is left. */
export function* fillExhaustively(slots: readonly Slot[], choosing: Choosing, ledger: Ledger): Work<Filling> {
  const charts: FullChart[] = [];
  let stock: Stock | undefined;
  for (const slot of slots) {
    if (stock?.key !== optionsKey(slot.options)) stock = new Stock(slot.options, choosing);
    const chart = ledger.fill(slot, stock.offers(ledger));
    if (!chart) return { charts, obstacle: "no other chart exists that meets the options and the constraints" };
    charts.push(chart);
    yield;
  }
  return { charts };
}

/** The charts that meet some options and are not yet used. The endings take turns, so that the charts vary. */
class Stock {
  readonly key: string;
  private readonly queue: { readonly ending: Ending; readonly charts: Iterator<Candidate> }[];
  private turn = 0;

  constructor(options: ChartOptions, choosing: Choosing) {
    this.key = optionsKey(options);
    const used = new Set(choosing.held.map(({ chart }) => canonicalEndingKey(chart.solution)));
    const turns = groupBy(endingsFor(options, choosing.seed), (ending) =>
      used.has(canonicalEndingKey(ending)) ? "second" : "first",
    );
    this.queue = [...(turns.get("first") ?? []), ...(turns.get("second") ?? [])].map((ending) => ({
      ending,
      charts: chartsFor(ending, options, choosing),
    }));
  }

  *offers(ledger: Ledger): Generator<Candidate> {
    while (this.turn < this.queue.length) {
      const entry = this.queue[this.turn++];
      if (ledger.isSpent(entry.ending)) continue;
      // If the caller takes a chart and leaves, the ending's other charts wait at the back of the queue.
      this.queue.push(entry);
      for (let next = entry.charts.next(); !next.done; next = entry.charts.next()) yield next.value;
      this.queue.pop();
    }
  }
}

function* chartsFor(ending: Ending, options: ChartOptions, choosing: Choosing): Generator<Candidate> {
  const { family, minimal = false, unmarked, clueKinds } = options;
  const { seed, preferUpTo = "expert" } = choosing;
  const harder: Candidate[] = [];
  for (const puzzle of enumerateClueSets(family, ending, { seed, minimal, unmarked, clueKinds })) {
    const candidate = prove(puzzle);
    if (findUnmetOptions(options, chartOf("", "", candidate), NO_LIMIT).length > 0) continue;
    if (GRADES.indexOf(candidate.difficulty.grade) <= GRADES.indexOf(preferUpTo)) yield candidate;
    else harder.push(candidate);
  }
  yield* harder.sort((a, b) => a.difficulty.score - b.difficulty.score);
}

function endingsFor(options: ChartOptions, seed: string): Ending[] {
  const { family, minIsland, maxIsland, ending } = options;
  const all = new Random(seed, "endings").shuffle([...enumerateEndings(family, options, { minIsland, maxIsland })]);
  if (ending) return all.filter((candidate) => sameEnding(candidate, ending));
  // A layout or a symmetry may suit an ending one way up and not another.
  if (options.layout || options.symmetry || options.style === "symmetric") return all;
  return [...new Map(all.map((candidate) => [canonicalEndingKey(candidate), candidate])).values()];
}
