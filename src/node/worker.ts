import type { Code } from "../model/codes.js";
import { attempt, SkerryError } from "../model/problem.js";
import { type ItemOf, loadTask, type TaskName } from "./tasks.js";

export interface Parcel {
  readonly task: TaskName;
  readonly items: readonly unknown[];
}

/** The results, or a SkerryError as plain data, because its class would not survive the crossing. */
export type Receipt = { readonly results: readonly unknown[] } | { readonly code: Code; readonly message: string };

export default async function runParcel({ task, items }: Parcel): Promise<Receipt> {
  const run = await loadTask(task);
  const results = attempt(() => items.map((item) => run(item as ItemOf<TaskName>)));
  return results instanceof SkerryError ? { code: results.code, message: results.message } : { results };
}
