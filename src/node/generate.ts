import { setImmediate as nextTurn } from "node:timers/promises";
import type { SlotResult } from "../chart/generate.js";
import { type BuildOptions, type BuiltPack, planRecipe } from "../pack/making/build-recipe.js";
import { type MadePack, type PackRequest, planPack } from "../pack/making/generate-pack.js";
import { runSlotJob, type SlotJob, type Work } from "../pack/making/work.js";
import type { Recipe } from "../pack/recipe.js";
import { runBatch } from "./batch.js";
import type { PoolOptions } from "./pool-options.js";

/** As `generatePack`, with the same result on any number of threads. */
export function generatePackAsync(request: PackRequest & PoolOptions): Promise<MadePack> {
  return runWork(planPack(request), request);
}

/** As `buildRecipe`, with the same result on any number of threads. */
export function buildRecipeAsync(recipe: Recipe, options: BuildOptions & PoolOptions = {}): Promise<BuiltPack> {
  return runWork(planRecipe(recipe, options), options);
}

async function runWork<T>(work: Work<T>, { jobs, signal }: PoolOptions): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    if (!step.value) {
      await nextTurn();
      continue;
    }
    const { settle, onPulse } = step.value;
    const runHere = (job: SlotJob): SlotResult => runSlotJob(job, { onPulse });
    await runBatch("generate", step.value.jobs, { jobs, signal, until: settle, runHere });
  }
}
