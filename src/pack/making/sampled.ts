import { describeRejections, type Rejections, type SlotResult } from "../../chart/generate.js";
import type { Ledger } from "./ledger.js";
import type { Candidate, Filling, FullChart, Slot } from "./slot.js";
import { runSlotJob, type SlotJob, type Work } from "./work.js";

/** Small boards repeat often and cost little, so a slot gets retries for this many cells in all. */
const RETRY_CELLS = 1000;
const MIN_RETRIES = 16;

/** Fills slots from the seeded generator, and stops at the first that cannot be filled. */
export function* fillBySampling(slots: readonly Slot[], seed: string, ledger: Ledger): Work<Filling> {
  const jobs = slots.map(({ options, index }): SlotJob => ({ options, seed, slot: index }));
  const charts: FullChart[] = [];
  let obstacle: string | undefined;
  const settle = (first: SlotResult, index: number): boolean => {
    const maxFailures = patienceFor(slots[index], charts.length);
    const failures: Rejections[] = [];
    const candidates = retrying(
      jobs[index],
      first,
      ledger.allowance,
      (failure) => failures.push(failure) < maxFailures,
    );
    const { chart, refusal } = ledger.fill(slots[index], candidates);
    if (chart) charts.push(chart);
    else obstacle = refusal && failures.length < maxFailures ? refusal : describeRejections(sumOf(failures));
    return !chart;
  };
  yield { jobs, settle };
  return { charts, obstacle };
}

/** How often the generator may give up on a slot: more often once it has shown that it can meet the request. */
function patienceFor(slot: Slot, filled: number): number {
  if (slot.wider?.length) return 1;
  return filled === 0 ? 2 : 5;
}

/** A slot's first candidate and then its retries, for as long as `bearFailure` says true of each failure. */
function* retrying(
  job: SlotJob,
  first: SlotResult,
  allowance: number,
  bearFailure: (rejections: Rejections) => boolean,
): Generator<Candidate> {
  const retries = Math.max(MIN_RETRIES, RETRY_CELLS / (job.options.width * job.options.height)) + allowance;
  for (let retry = 0; retry <= retries; retry++) {
    const result = retry === 0 ? first : runSlotJob(job, retry);
    if (result.ok) yield result;
    else if (!bearFailure(result.rejections)) return;
  }
}

function sumOf(tallies: readonly Rejections[]): Rejections {
  const sum: Rejections = {};
  for (const [name, count] of tallies.flatMap(Object.entries)) sum[name] = (sum[name] ?? 0) + count;
  return sum;
}
