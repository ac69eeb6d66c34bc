import { describeFailure, describeNearest, type SlotFailure, type SlotResult } from "../../chart/generate.js";
import type { Watch } from "../../chart/generating/judge.js";
import { describeUnmetLayout, disproveLayout } from "../../chart/generating/layout-fault.js";
import { describeRefusals, type Ledger, type Refusal } from "./ledger.js";
import type { Filling, FullChart, Slot } from "./slot.js";
import type { Batch, SlotJob, Work } from "./work.js";

/** Small boards repeat often and cost little, so a slot gets retries for this many cells in all. */
const RETRY_CELLS = 1000;
const MIN_RETRIES = 16;

export interface Sampling extends Watch {
  readonly seed: string;
}

/** Fills slots from the seeded generator, and stops at the first that cannot be filled. */
export function* fillBySampling(slots: readonly Slot[], sampling: Sampling, ledger: Ledger): Work<Filling> {
  const { seed, until, onPulse } = sampling;
  const disproof = slots.length > 0 && disproveLayout(slots[0].options);
  if (disproof) return { charts: [], obstacle: "the layout is proved impossible", detail: disproof };
  const jobs = slots.map(({ options, index }): SlotJob => ({ options, seed, slot: index, until }));
  const charts: FullChart[] = [];
  let stop: Omit<Filling, "charts"> = {};
  const settle: Batch["settle"] = function* (first, index) {
    const slot = slots[index];
    const maxFailures = patienceFor(slot, charts.length);
    const failures: SlotFailure[] = [];
    const refusals: Refusal[] = [];
    for (let retry = 0; retry <= retriesFor(slot) + ledger.allowance; retry++) {
      const result: SlotResult = retry === 0 ? first : yield { ...jobs[index], retry };
      if (!result.ok) {
        if (failures.push(result) >= maxFailures || result.isLate) break;
        continue;
      }
      const outcome = ledger.offer(slot, result);
      if (typeof outcome !== "string") {
        charts.push(outcome);
        return false;
      }
      refusals.push(outcome);
    }
    if (failures.at(-1)?.isLate) stop = { obstacle: "time ran out" };
    else if (refusals.length > 0 && failures.length < maxFailures) stop = { obstacle: describeRefusals(refusals) };
    else stop = describeFailures(slot, failures, charts.length);
    return true;
  };
  yield { jobs, settle, onPulse };
  return { charts, ...stop };
}

/** How often the generator may give up on a slot: more often once it has shown that it can meet the request. */
function patienceFor(slot: Slot, filled: number): number {
  if (slot.wider?.length) return 1;
  return filled === 0 ? 2 : 5;
}

function retriesFor({ options: { width, height } }: Slot): number {
  return Math.max(MIN_RETRIES, RETRY_CELLS / (width * height));
}

function describeFailures(
  { options }: Slot,
  failures: readonly SlotFailure[],
  filled: number,
): Omit<Filling, "charts"> {
  const failure = failures.find(({ nearest }) => nearest) ?? failures[0];
  const obstacle = describeFailure(failure);
  // Once a chart has been found, the request is not what stands in the way.
  if (filled > 0) return { obstacle, detail: "Another seed may do better." };
  const detail = describeNearest(failure.nearest);
  return { obstacle, detail: options.layout ? `${describeUnmetLayout(options, failure.unsettled)} ${detail}` : detail };
}
