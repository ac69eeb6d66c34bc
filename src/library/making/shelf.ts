import type { ChartOptions } from "../../model/options.js";
import type { ShelfPromise } from "../../model/pack.js";
import { scoreWindow } from "../curve.js";
import { fillExhaustively } from "./exhaustive.js";
import type { Ledger } from "./ledger.js";
import { fillBySampling } from "./sampled.js";
import { type Filling, type FullChart, type Seat, seatId } from "./seat.js";
import type { Work } from "./work.js";

export interface ShelfPlan {
  readonly promise: ShelfPromise;
  /** What the ids of generated charts begin with. */
  readonly prefix: string;
  readonly seed: string;
  readonly exhaustive: boolean;
  /** The pinned and hand-made charts. */
  readonly given: readonly FullChart[];
}

/**
 * A shelf's charts in their order. With an `unmarkedQuota`, as many of the generated charts as can be found, up to
 * the quota, have an unmarked island, and the rest have none.
 */
export function* fillShelf(plan: ShelfPlan, ledger: Ledger, unmarkedQuota?: number): Work<Filling> {
  const fill = (seats: readonly Seat[], extra: Partial<ChartOptions>): Work<Filling> => {
    const steered = seats.map((seat) => ({ ...seat, options: above(ledger.floor, { ...seat.options, ...extra }) }));
    return (plan.exhaustive ? fillExhaustively : fillBySampling)(steered, plan.seed, ledger);
  };
  const { free, taken } = seatGiven(plan);
  // Unmarked islands are the scarcer, so they have the first choice of endings.
  const scarce = yield* fill(free.slice(0, unmarkedQuota ?? 0), { unmarked: "required" });
  const rest = yield* fill(
    free.slice(scarce.charts.length),
    unmarkedQuota === undefined ? {} : { unmarked: "forbidden" },
  );
  const seated = [...scarce.charts, ...rest.charts].map((chart, index) => ({ slot: free[index].slot, chart }));
  const charts = [...seated, ...taken].sort((a, b) => a.slot - b.slot).map(({ chart }) => chart);
  if (plan.promise.ordered) charts.sort((a, b) => a.difficulty.score - b.difficulty.score);
  return { charts, obstacle: rest.obstacle };
}

/** Steers towards scores above the floor, unless the options leave no room there, which the ledger will report. */
function above(floor: number | undefined, options: ChartOptions): ChartOptions {
  if (floor === undefined || floor <= (options.minScore ?? 0) || floor > (options.maxScore ?? floor)) return options;
  return { ...options, minScore: floor };
}

/** A given chart keeps the seat that its id names. Any other takes the last free seat that suits its score. */
function seatGiven(plan: ShelfPlan): { free: Seat[]; taken: { slot: number; chart: FullChart }[] } {
  const free = seatsOf(plan);
  const take = (chart: FullChart, place: number): { slot: number; chart: FullChart } => ({
    slot: free.splice(place, 1)[0].slot,
    chart,
  });
  const taken = [];
  const homeless: FullChart[] = [];
  for (const chart of plan.given) {
    const place = free.findIndex((seat) => chart.id === seat.id || chart.id.replace(/-\d+$/, "") === seat.id);
    if (place >= 0) taken.push(take(chart, place));
    else homeless.push(chart);
  }
  for (const chart of homeless.toReversed()) {
    const place = free.findLastIndex(({ options }) => (options.minScore ?? 0) <= chart.difficulty.score);
    taken.push(take(chart, Math.max(0, place)));
  }
  return { free, taken };
}

function seatsOf({ prefix, promise: { id, count, options, curve } }: ShelfPlan): Seat[] {
  return Array.from({ length: count }, (_, slot) => ({
    id: seatId(prefix, slot),
    shelf: id,
    slot,
    options: curve ? { ...options, ...scoreWindow(curve, slot, count) } : options,
  }));
}
