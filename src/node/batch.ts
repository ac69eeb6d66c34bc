// All solving, grading and generating is done on piscina's threads, so the calling thread stays free to hear a signal.
import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import { SkerryError } from "../model/problem.js";
import { packagePath, RUNS_FROM_SOURCE } from "./paths.js";
import type { PoolOptions, ProgressOptions } from "./pool-options.js";
import type { ItemOf, ResultOf, TaskName } from "./tasks.js";
import type { Parcel, Receipt } from "./worker.js";

const WORKER_FILE = packagePath(RUNS_FROM_SOURCE ? "src/node/worker-from-source.mjs" : "dist/js/worker.js");

/** A message costs as much as a small chart, so a long batch goes in parcels. Many small ones keep the threads level. */
const PARCELS_PER_THREAD = 100;
const MAX_PARCEL = 64;

interface Pool {
  readonly piscina: Piscina<Parcel, Receipt>;
  /** Why a thread failed outside any task, which ends the pool. */
  fault?: Error;
}

/** By their number of threads. A pool outlives its batch, and does not keep the process alive while it is idle. */
const pools = new Map<number, Pool>();

/** Runs a task on every item. The results are in the items' order, however many threads took part. */
export async function runBatch<Name extends TaskName>(
  task: Name,
  items: readonly ItemOf<Name>[],
  options: ProgressOptions = {},
): Promise<ResultOf<Name>[]> {
  const size = Math.min(MAX_PARCEL, Math.ceil(items.length / (threadsOf(options) * PARCELS_PER_THREAD)));
  const parcels = Math.ceil(items.length / size);
  const results = new Array<ResultOf<Name>>(items.length);
  let done = 0;
  await inParallel(parcels, options, async (first, pool) => {
    // Slow charts tend to stand together, so neighbours go in different parcels.
    const places = Array.from({ length: Math.ceil((items.length - first) / parcels) }, (_, at) => first + at * parcels);
    const answers = await runParcel(
      task,
      places.map((place) => items[place]),
      pool,
    );
    for (const [at, place] of places.entries()) results[place] = answers[at];
    done += places.length;
    options.onProgress?.(done);
  });
  return results;
}

/** Takes `count` steps in order, enough at a time to keep the threads busy. The first to fail stops the others. */
export async function inParallel(
  count: number,
  { jobs, signal }: PoolOptions,
  step: (index: number, pool: PoolOptions) => Promise<void>,
): Promise<void> {
  const failure = new AbortController();
  const pool = { jobs, signal: AbortSignal.any(signal ? [signal, failure.signal] : [failure.signal]) };
  setMaxListeners(0, pool.signal);
  let next = 0;
  const takeSteps = async (): Promise<void> => {
    while (next < count && !pool.signal.aborted) await step(next++, pool).catch((error) => failure.abort(error));
  };
  await Promise.all(Array.from({ length: 2 * threadsOf(pool) }, takeSteps));
  pool.signal.throwIfAborted();
}

/** Runs a task on some items, all on one thread. */
export async function runParcel<Name extends TaskName>(
  task: Name,
  items: readonly ItemOf<Name>[],
  { jobs, signal }: PoolOptions,
): Promise<ResultOf<Name>[]> {
  const threads = threadsOf({ jobs });
  const pool = pools.get(threads) ?? startPool(threads);
  const receipt = await pool.piscina.run({ task, items }, { signal }).catch((error: Error) => {
    signal?.throwIfAborted();
    const { message } = pool.fault ?? error;
    throw new SkerryError("worker-failed", `A worker thread failed, so the job was given up: ${message}`);
  });
  if ("code" in receipt) throw new SkerryError(receipt.code, receipt.message);
  return receipt.results as ResultOf<Name>[];
}

function threadsOf({ jobs = availableParallelism() }: PoolOptions): number {
  if (Number.isInteger(jobs) && jobs >= 1) return jobs;
  throw new SkerryError("bad-option", `The number of threads must be a whole number of at least 1, not ${jobs}.`);
}

function startPool(maxThreads: number): Pool {
  const settings = { filename: WORKER_FILE, minThreads: 0, maxThreads, idleTimeout: Infinity, recordTiming: false };
  const pool: Pool = { piscina: new Piscina(settings) };
  // Tasks would wait for ever for a thread that cannot start.
  pool.piscina.on("error", (error: Error) => {
    if (pool.fault) return;
    pool.fault = error;
    pools.delete(maxThreads);
    pool.piscina.destroy().catch(() => {});
  });
  pools.set(maxThreads, pool);
  return pool;
}
