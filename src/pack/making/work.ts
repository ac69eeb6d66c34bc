import { generateSlot, type SlotOptions, type SlotResult } from "../../chart/generate.js";
import type { ChartOptions } from "../../model/options.js";

export interface SlotJob {
  readonly options: ChartOptions;
  readonly seed: string;
  readonly slot: number;
  /** When to give up, as `Date.now()` tells time. */
  readonly until?: number;
}

/** Jobs that may run on any thread in any order, so long as `settle` sees their results in the jobs' order. */
export interface Batch {
  readonly jobs: readonly SlotJob[];
  /** Says true when no more results are wanted. */
  readonly settle: (result: SlotResult, index: number) => boolean;
  /** For the jobs that run on this thread. */
  readonly onPulse?: () => void;
}

/**
 * The making of a pack, which hands its batches to whoever runs it: this thread or a pool. It yields nothing where it
 * only pauses, so that a progress bar can be drawn.
 */
export type Work<T> = Generator<Batch | undefined, T, void>;

export function runSlotJob({ options, seed, slot, until }: SlotJob, more: SlotOptions = {}): SlotResult {
  return generateSlot(options, seed, slot, { ...more, until });
}

export function runHere<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    const batch = step.value;
    batch?.jobs.some((job, index) => batch.settle(runSlotJob(job, { onPulse: batch.onPulse }), index));
  }
}
