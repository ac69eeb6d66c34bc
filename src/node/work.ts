import { setImmediate as nextTurn } from "node:timers/promises";
import type { Work } from "../library/making/work.js";
import { runBatch } from "./batch.js";
import { interruptibly } from "./interrupt.js";

/** Runs the making of a pack with its batches on `jobs` threads. The result is the same for any number. */
export async function runWork<T>(work: Work<T>, jobs?: number): Promise<T> {
  for (;;) {
    const step = interruptibly(() => work.next());
    if (step.done) return step.value;
    if (step.value) await runBatch("generate", step.value.jobs, { jobs, until: step.value.settle });
    else await nextTurn();
  }
}
