import { setImmediate as nextTurn } from "node:timers/promises";
import type { SlotResult } from "../chart/generate.js";
import { type BuildOptions, type BuiltPack, planRecipe } from "../pack/making/build-recipe.js";
import { type MadePack, type PackRequest, planPack } from "../pack/making/generate-pack.js";
import type { Batch, SlotJob, Work } from "../pack/making/work.js";
import type { Recipe } from "../pack/recipe.js";
import { inParallel, runBatch, runParcel } from "./batch.js";
import type { Checkpoint } from "./checkpoint.js";
import type { PoolOptions } from "./pool-options.js";

/** As `generatePack`, with the same result on any number of threads. */
export function generatePackAsync(request: PackRequest & PoolOptions): Promise<MadePack> {
  return runWork(planPack(request), request);
}

/** As `buildRecipe`, with the same result on any number of threads. */
export function buildRecipeAsync(recipe: Recipe, options: BuildOptions & PoolOptions = {}): Promise<BuiltPack> {
  return runWork(planRecipe(recipe, options), options);
}

/** With a checkpoint, no job is done that an earlier run finished. */
export async function runWork<T>(work: Work<T>, pool: PoolOptions, checkpoint?: Checkpoint): Promise<T> {
  for (;;) {
    pool.signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    const batch = step.value;
    if (!batch) await nextTurn();
    else if ("jobs" in batch) await runSlots(batch, pool, checkpoint);
    else if ("pathless" in batch)
      batch.onPaths(await runBatch("path", batch.pathless, { jobs: pool.jobs, signal: pool.signal }));
    else batch.onDone(await runBatch("review", batch.reviews, { jobs: pool.jobs, signal: pool.signal }));
  }
}

async function runSlots(batch: Batch, options: PoolOptions, checkpoint?: Checkpoint): Promise<void> {
  const run = async (wanted: SlotJob, pool: PoolOptions): Promise<SlotResult> => {
    const job = checkpoint?.recall(wanted) ?? wanted;
    const [result] = await runParcel("generate", [job], pool);
    pool.signal?.throwIfAborted();
    checkpoint?.keep(job, result);
    return result;
  };
  const waiting = new Map<number, SlotResult>();
  const enough = new Error("No more results are wanted.");
  let next = 0;
  await inParallel(batch.jobs.length, options, async (index, pool) => {
    waiting.set(index, await run(batch.jobs[index], pool));
    // Whichever step takes the next result out settles it, and the others go on with their jobs meanwhile.
    for (let result = waiting.get(next); result; result = waiting.get(++next)) {
      waiting.delete(next);
      const settling = batch.settle(result, next);
      let further = settling.next();
      while (!further.done) further = settling.next(await run(further.value, pool));
      if (further.value) throw enough;
    }
  }).catch((error) => {
    if (error !== enough) throw error;
  });
}
