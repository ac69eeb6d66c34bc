import { setImmediate as nextTurn } from "node:timers/promises";
import type { Batch, Work } from "../pack/making/work.js";
import { runBatch } from "./batch.js";

/** Runs the making of a pack with its batches on `jobs` threads. The result is the same for any number. */
export async function runWork<T>(work: Work<T>, jobs?: number): Promise<T> {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (step.value) await runJobs(step.value, jobs);
    else await nextTurn();
  }
}

async function runJobs({ jobs: slots, settle }: Batch, jobs?: number): Promise<void> {
  await runBatch("generate", slots, { jobs, until: settle });
}
