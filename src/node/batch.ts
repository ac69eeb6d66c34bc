import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Size } from "../model/chart.js";
import { SkerryError } from "../model/problem.js";
import { keepHeapSmall } from "./memory.js";
import type { Pool, Receiver } from "./pool.js";
import type { ProgressOptions } from "./pool-options.js";
import { type ItemOf, loadTask, type ResultOf, type TaskName } from "./tasks.js";

/** How long this thread works before it lets timers through. */
const SLICE_MS = 50;
/** Early items run on cold code, so they say little about the pace of the rest. */
const WARM_UP_MS = 200;
/** Less work than this does not repay the start of the threads and the warming of their code. */
const WORTH_A_POOL_MS = 1000;
const QUICK_SECONDS = 0.2;
const HUGE_BATCH = 20_000;

export interface BatchOptions<Result, Item = never> extends ProgressOptions {
  /** Stands in for the task on this thread, where it can be given what cannot cross to another. */
  readonly runHere?: (item: Item) => Result;
  /** Sees each result as soon as it comes, in any order. */
  readonly onResult?: (result: Result, index: number) => void;
  /** Sees each result in the items' order. Once it says true the batch ends, with the results up to that one. */
  readonly until?: (result: Result, index: number) => boolean;
  /**
   * For items with a `timeoutSeconds` that changes nothing unless it is reached. This thread then gives each only a
   * moment, and leaves a slow one to the pool, so that it does not sit on it with other work waiting.
   */
  readonly quickFirst?: boolean;
}

/** By their number of threads. Batches that run at the same time share a pool. */
const pools = new Map<number, Pool>();

/** Runs a task on every item. The results are in the items' order, however many threads took part. */
export async function runBatch<Name extends TaskName>(
  task: Name,
  items: readonly ItemOf<Name>[],
  options: BatchOptions<ResultOf<Name>, ItemOf<Name>> = {},
): Promise<ResultOf<Name>[]> {
  const { jobs, signal } = options;
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1)) {
    throw new SkerryError("bad-option", `The number of threads must be a whole number of at least 1, not ${jobs}.`);
  }
  signal?.throwIfAborted();
  if (items.length >= HUGE_BATCH) await keepHeapSmall();
  const { results, receive } = collectInOrder(options);
  const threads = jobs ?? availableParallelism();
  const poolIsOptional = jobs === undefined && !pools.has(threads);
  let next = 0;
  // Only a search on another thread can be stopped half way.
  if (!signal && (threads === 1 || poolIsOptional)) {
    const run = options.runHere ?? (await loadTask(task));
    const attempt = options.quickFirst && threads > 1 && items.length > 1 ? impatient(run) : run;
    next = await runOnThisThread(items, attempt, receive, threads > 1 ? WORTH_A_POOL_MS : Infinity);
  }
  if (next === items.length) return results;
  const places = largestFirst(items, next);
  const queue = places.map((place) => items[place]);
  await (await poolOf(threads)).run(task, queue, (index, result) => receive(places[index], result), signal);
  return results;
}

/** The places from `first` on. Large charts are the slow ones, and one begun last would leave the other threads idle. */
function largestFirst(items: readonly object[], first: number): number[] {
  const areas = items.map(({ chart }: { chart?: Size }) => (chart ? chart.width * chart.height : 0));
  return [...items.keys()].slice(first).sort((a, b) => areas[b] - areas[a]);
}

/** Gives nothing for an item that comes near to a short time limit. */
function impatient<Item, Result>(run: (item: Item) => Result): (item: Item) => Result | undefined {
  return (item) => {
    if ((item as { timeoutSeconds: number }).timeoutSeconds <= QUICK_SECONDS) return run(item);
    const started = performance.now();
    const result = run({ ...item, timeoutSeconds: QUICK_SECONDS });
    return performance.now() - started < 0.9 * QUICK_SECONDS * 1000 ? result : undefined;
  };
}

function collectInOrder<Result>({ onProgress, onResult, until }: BatchOptions<Result>): {
  results: Result[];
  receive: Receiver;
} {
  const results: Result[] = [];
  const early = new Map<number, Result>();
  let wanted = true;
  const receive: Receiver = (index, result) => {
    if (!wanted) return false;
    early.set(index, result as Result);
    onResult?.(result as Result, index);
    onProgress?.(results.length + early.size);
    while (wanted && early.has(results.length)) {
      const place = results.length;
      results.push(early.get(place) as Result);
      early.delete(place);
      wanted = !until?.(results[place], place);
    }
    return wanted;
  };
  return { results, receive };
}

/** Works until the items end, one is given up, or more than `maxMsLeft` seems to remain. Gives the first item not done. */
async function runOnThisThread<Item>(
  items: readonly Item[],
  attempt: (item: Item) => unknown,
  receive: Receiver,
  maxMsLeft: number,
): Promise<number> {
  const started = performance.now();
  let next = 0;
  const runSlice = (): boolean => {
    const [first, sliceStarted] = [next, performance.now()];
    while (next < items.length && performance.now() < sliceStarted + SLICE_MS) {
      const result = attempt(items[next]);
      if (result === undefined) return false;
      next = receive(next, result) ? next + 1 : items.length;
    }
    const [now, left] = [performance.now(), items.length - next];
    const msLeft = ((now - sliceStarted) / (next - first)) * left;
    return left > 0 && (left === 1 || now < started + WARM_UP_MS || !(msLeft > maxMsLeft));
  };
  while (runSlice()) await nextTurn();
  return next;
}

async function poolOf(threads: number): Promise<Pool> {
  const { Pool } = await import("./pool.js");
  const pool = pools.get(threads) ?? new Pool(threads, () => pools.delete(threads));
  pools.set(threads, pool);
  return pool;
}
