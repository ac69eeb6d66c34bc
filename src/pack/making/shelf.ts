import type { ChartOptions } from "../../model/options.js";
import type { ShelfPromise } from "../../model/pack.js";
import { wideningWindows } from "../curve.js";
import { type Choosing, fillExhaustively } from "./exhaustive.js";
import type { Ledger } from "./ledger.js";
import { fillBySampling } from "./sampled.js";
import { type Filling, type FullChart, namesSlot, type Slot, slotId } from "./slot.js";
import type { Work } from "./work.js";

export interface ShelfPlan extends Choosing {
  readonly promise: ShelfPromise;
  /** What the ids of generated charts begin with. */
  readonly prefix: string;
  readonly exhaustive: boolean;
  /** The pinned and hand-made charts. */
  readonly given: readonly FullChart[];
}

interface Placed {
  readonly index: number;
  readonly chart: FullChart;
}

/**
 * A shelf's charts in their order. With an `unmarkedQuota`, as many of the generated charts as can be found, up to
 * the quota, have an unmarked island, and the rest have none.
 */
export function* fillShelf(plan: ShelfPlan, ledger: Ledger, unmarkedQuota?: number): Work<Filling> {
  const { free, taken } = placeGiven(plan);
  // Unmarked islands are the scarcer, so they have the first choice of endings.
  const scarce = yield* fillSlots(free.slice(0, unmarkedQuota ?? 0), plan, ledger, { unmarked: "required" });
  const others: Partial<ChartOptions> = unmarkedQuota === undefined ? {} : { unmarked: "forbidden" };
  const rest = yield* fillSlots(free.slice(scarce.charts.length), plan, ledger, others);
  const placed = [...scarce.charts, ...rest.charts].map((chart, place) => ({ index: free[place].index, chart }));
  const charts = [...placed, ...taken].sort((a, b) => a.index - b.index).map(({ chart }) => chart);
  if (plan.promise.ordered) charts.sort((a, b) => a.difficulty.score - b.difficulty.score);
  return { ...rest, charts };
}

/** Fills slots in order. One that stays empty goes on to its wider windows of scores before the shelf gives up. */
function* fillSlots(slots: Slot[], plan: ShelfPlan, ledger: Ledger, extra: Partial<ChartOptions>): Work<Filling> {
  const fill = (steered: Slot[]): Work<Filling> =>
    plan.exhaustive ? fillExhaustively(steered, plan, ledger) : fillBySampling(steered, plan, ledger);
  const steer = (slot: Slot): Slot => ({ ...slot, options: above(ledger.floor, { ...slot.options, ...extra }) });
  let charts: FullChart[] = [];
  for (let pending = slots; ; ) {
    const filling = yield* fill(pending.map(steer));
    charts = charts.concat(filling.charts);
    const [stuck, ...later] = pending.slice(filling.charts.length);
    if (!stuck?.wider?.length) return { ...filling, charts };
    pending = [{ ...stuck, options: { ...stuck.options, ...stuck.wider[0] }, wider: stuck.wider.slice(1) }, ...later];
  }
}

/** Steers towards scores above the floor, unless the options leave no room there, which the ledger will report. */
function above(floor: number | undefined, options: ChartOptions): ChartOptions {
  if (floor === undefined || floor <= (options.minScore ?? 0) || floor > (options.maxScore ?? floor)) return options;
  return { ...options, minScore: floor };
}

/** A given chart keeps the slot that its id names. Any other takes the last free slot that suits its score. */
function placeGiven(plan: ShelfPlan): { free: Slot[]; taken: Placed[] } {
  const free = slotsOn(plan);
  const taken: Placed[] = [];
  const homeless: FullChart[] = [];
  const take = (chart: FullChart, place: number): number =>
    taken.push({ index: free.splice(place, 1)[0].index, chart });
  for (const chart of plan.given) {
    const place = free.findIndex((slot) => namesSlot(chart.id, slot));
    if (place >= 0) take(chart, place);
    else homeless.push(chart);
  }
  for (const chart of homeless.toReversed()) {
    const place = free.findLastIndex(({ options }) => (options.minScore ?? 0) <= chart.difficulty.score);
    take(chart, Math.max(0, place));
  }
  return { free, taken };
}

function slotsOn({ prefix, promise: { id, count, options, curve } }: ShelfPlan): Slot[] {
  return Array.from({ length: count }, (_, index) => {
    const [aim, ...wider] = curve ? wideningWindows(curve, index, count) : [];
    return { id: slotId(prefix, index), shelf: id, index, options: { ...options, ...aim }, wider };
  });
}
