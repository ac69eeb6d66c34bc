import type { ChartOptions } from "../../model/options.js";
import type { ShelfPromise } from "../../model/pack.js";
import { wideningWindows } from "../curve.js";
import { type Choosing, fillExhaustively } from "./exhaustive.js";
import type { Ledger } from "./ledger.js";
import { fillBySampling } from "./sampled.js";
import { type Filling, type FullChart, type Seat, seatId } from "./seat.js";
import type { Work } from "./work.js";

export interface ShelfPlan extends Choosing {
  readonly promise: ShelfPromise;
  /** What the ids of generated charts begin with. */
  readonly prefix: string;
  readonly exhaustive: boolean;
  /** The pinned and hand-made charts. */
  readonly given: readonly FullChart[];
}

interface Seated {
  readonly slot: number;
  readonly chart: FullChart;
}

/**
 * A shelf's charts in their order. With an `unmarkedQuota`, as many of the generated charts as can be found, up to
 * the quota, have an unmarked island, and the rest have none.
 */
export function* fillShelf(plan: ShelfPlan, ledger: Ledger, unmarkedQuota?: number): Work<Filling> {
  const { free, taken } = seatGiven(plan);
  // Unmarked islands are the scarcer, so they have the first choice of endings.
  const scarce = yield* fillSeats(free.slice(0, unmarkedQuota ?? 0), plan, ledger, { unmarked: "required" });
  const others: Partial<ChartOptions> = unmarkedQuota === undefined ? {} : { unmarked: "forbidden" };
  const rest = yield* fillSeats(free.slice(scarce.charts.length), plan, ledger, others);
  const seated = [...scarce.charts, ...rest.charts].map((chart, index) => ({ slot: free[index].slot, chart }));
  const charts = [...seated, ...taken].sort((a, b) => a.slot - b.slot).map(({ chart }) => chart);
  if (plan.promise.ordered) charts.sort((a, b) => a.difficulty.score - b.difficulty.score);
  return { charts, obstacle: rest.obstacle };
}

/** Fills seats in order. One that stays empty goes on to its wider windows of scores before the shelf gives up. */
function* fillSeats(seats: Seat[], plan: ShelfPlan, ledger: Ledger, extra: Partial<ChartOptions>): Work<Filling> {
  const fill = (steered: Seat[]): Work<Filling> =>
    plan.exhaustive ? fillExhaustively(steered, plan, ledger) : fillBySampling(steered, plan.seed, ledger);
  const steer = (seat: Seat): Seat => ({ ...seat, options: above(ledger.floor, { ...seat.options, ...extra }) });
  let charts: FullChart[] = [];
  for (let pending = seats; ; ) {
    const filling = yield* fill(pending.map(steer));
    charts = charts.concat(filling.charts);
    const [stuck, ...later] = pending.slice(filling.charts.length);
    if (!stuck?.wider?.length) return { charts, obstacle: filling.obstacle };
    pending = [{ ...stuck, options: { ...stuck.options, ...stuck.wider[0] }, wider: stuck.wider.slice(1) }, ...later];
  }
}

/** Steers towards scores above the floor, unless the options leave no room there, which the ledger will report. */
function above(floor: number | undefined, options: ChartOptions): ChartOptions {
  if (floor === undefined || floor <= (options.minScore ?? 0) || floor > (options.maxScore ?? floor)) return options;
  return { ...options, minScore: floor };
}

/** A given chart keeps the seat that its id names. Any other takes the last free seat that suits its score. */
function seatGiven(plan: ShelfPlan): { free: Seat[]; taken: Seated[] } {
  const free = seatsOf(plan);
  const taken: Seated[] = [];
  const homeless: FullChart[] = [];
  const take = (chart: FullChart, place: number): number => taken.push({ slot: free.splice(place, 1)[0].slot, chart });
  for (const chart of plan.given) {
    const place = free.findIndex((seat) => chart.id === seat.id || chart.id.replace(/-\d+$/, "") === seat.id);
    if (place >= 0) take(chart, place);
    else homeless.push(chart);
  }
  for (const chart of homeless.toReversed()) {
    const place = free.findLastIndex(({ options }) => (options.minScore ?? 0) <= chart.difficulty.score);
    take(chart, Math.max(0, place));
  }
  return { free, taken };
}

function seatsOf({ prefix, promise: { id, count, options, curve } }: ShelfPlan): Seat[] {
  return Array.from({ length: count }, (_, slot) => {
    const [aim, ...wider] = curve ? wideningWindows(curve, slot, count) : [];
    return { id: seatId(prefix, slot), shelf: id, slot, options: { ...options, ...aim }, wider };
  });
}
