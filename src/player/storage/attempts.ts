import type { Store } from "../../page/store.js";
import { type Attempt, parseAttempts } from "./documents.js";

/** The same in every tab and every file, whatever name is put on it. */
export function identityOf({ at, ms, hints, watched, practice }: Omit<Attempt, "name">): string {
  return [at, ms, hints, watched, practice].join();
}

/** Each attempt once, under its latest name, oldest first. */
function mergeAttempts(...lists: (readonly Attempt[])[]): Attempt[] {
  const merged = new Map<string, Attempt>();
  for (const attempt of lists.flat()) {
    const known = merged.get(identityOf(attempt));
    if (!known || (attempt.renamed ?? 0) > (known.renamed ?? 0)) merged.set(identityOf(attempt), attempt);
  }
  return [...merged.values()].sort((a, b) => a.at - b.at);
}

/** Lists of attempts that only grow. A tab remembers what it added, so it can put back what another overwrote. */
export class AttemptLog {
  private readonly added = new Map<string, Attempt[]>();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly store: Store,
    /** The documents' name for their list. */
    private readonly field: string,
  ) {}

  get hasUnsaved(): boolean {
    return this.waiting.size > 0;
  }

  isUnsaved(key: string): boolean {
    return this.waiting.has(key);
  }

  read(key: string): Attempt[] {
    return mergeAttempts(this.stored(key), this.added.get(key) ?? []);
  }

  /** Call `save` next. */
  add(key: string, attempts: readonly Attempt[]): void {
    this.added.set(key, mergeAttempts(this.added.get(key) ?? [], attempts));
    this.waiting.add(key);
  }

  /** Has the next `save` see that all that this tab added is still stored. */
  doubt(): void {
    for (const key of this.added.keys()) this.waiting.add(key);
  }

  save(): void {
    for (const key of this.waiting) {
      const all = this.read(key);
      const isStored = JSON.stringify(all) === JSON.stringify(mergeAttempts(this.stored(key)));
      if (isStored || this.store.tryToWrite(key, { [this.field]: all })) this.waiting.delete(key);
    }
  }

  private stored(key: string): Attempt[] {
    return this.store.read(key, (fields) => parseAttempts(fields[this.field])) ?? [];
  }
}
