import type { Code } from "../model/codes.js";
import { SkerryError } from "../model/problem.js";
import { type ItemOf, loadTask, type TaskName } from "./tasks.js";

/** Some of a batch's items, sent to one thread. */
export interface Parcel {
  readonly task: TaskName;
  /** Each item with its place in the batch. */
  readonly items: readonly (readonly [number, unknown])[];
  /** Shared by all threads: 1 for each item of the batch that some thread has begun. */
  readonly claims: Uint8Array;
}

export interface Receipt {
  readonly results: readonly (readonly [number, unknown])[];
  readonly ms: number;
  /** A SkerryError that ended the parcel, as plain data because its class would not survive the crossing. */
  readonly refusal?: { readonly code: Code; readonly message: string };
}

/** Runs each item that no other thread has claimed. */
export default async function runParcel({ task, items, claims }: Parcel): Promise<Receipt> {
  const run = await loadTask(task);
  const started = performance.now();
  const results: [number, unknown][] = [];
  try {
    for (const [index, item] of items) {
      if (Atomics.exchange(claims, index, 1) === 0) results.push([index, run(item as ItemOf<TaskName>)]);
    }
  } catch (error) {
    if (!(error instanceof SkerryError)) throw error;
    return { results, ms: 0, refusal: { code: error.code, message: error.message } };
  }
  return { results, ms: performance.now() - started };
}
