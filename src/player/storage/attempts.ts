import type { Store } from "../../page/store.js";
import { type Attempt, type Effort, parseAttempts } from "./documents.js";

/** The same in every tab and every file, whatever name is put on it. */
export function identityOf({ at, ms, hints, watched, practice }: Effort): string {
  return [at, ms, hints, watched, practice].join();
}

export function isAmong(attempts: readonly Attempt[], effort: Effort): boolean {
  const identity = identityOf(effort);
  return attempts.some((attempt) => identityOf(attempt) === identity);
}

export function renamed(attempt: Attempt, name: string): Attempt {
  return { ...attempt, name, renamed: (attempt.renamed ?? 0) + 1 };
}

/** Names given at once in two browsers are put in some order too, so that both halls end the same. */
function isLaterName(a: Attempt, b: Attempt): boolean {
  const lead = (a.renamed ?? 0) - (b.renamed ?? 0);
  return lead === 0 ? [a.player, a.name].join() > [b.player, b.name].join() : lead > 0;
}

/** Each attempt once, under its latest name, oldest first. */
function mergeAttempts(...lists: (readonly Attempt[])[]): Attempt[] {
  const merged = new Map<string, Attempt>();
  for (const attempt of lists.flat()) {
    const known = merged.get(identityOf(attempt));
    if (!known || isLaterName(attempt, known)) merged.set(identityOf(attempt), attempt);
  }
  return [...merged.values()].sort((a, b) => a.at - b.at || a.ms - b.ms);
}

/**
 * A list of attempts for each fingerprint. The lists only grow, and a tab remembers what it added, so that it can put
 * back what another overwrote.
 */
export class AttemptLog {
  private readonly added = new Map<string, Attempt[]>();
  private readonly waiting = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly prefix: string,
  ) {}

  get hasUnsaved(): boolean {
    return this.waiting.size > 0;
  }

  isUnsaved(fingerprint: string): boolean {
    return this.waiting.has(fingerprint);
  }

  fingerprints(): string[] {
    const stored = this.store.keysFrom(this.prefix).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.added.keys()])];
  }

  read(fingerprint: string): Attempt[] {
    return mergeAttempts(this.stored(fingerprint), this.added.get(fingerprint) ?? []);
  }

  /** One that is here already only takes its later name. Call `save` next. */
  add(fingerprint: string, attempts: readonly Attempt[]): void {
    if (attempts.length === 0) return;
    const known = this.read(fingerprint);
    const all = mergeAttempts(known, attempts);
    if (JSON.stringify(all) === JSON.stringify(known)) return;
    this.added.set(fingerprint, all);
    this.waiting.add(fingerprint);
  }

  /** Has the next `save` see that all that this tab added is still stored. */
  doubt(): void {
    for (const fingerprint of this.added.keys()) this.waiting.add(fingerprint);
  }

  save(): void {
    for (const fingerprint of this.waiting) {
      const attempts = this.read(fingerprint);
      const isStored = JSON.stringify(attempts) === JSON.stringify(mergeAttempts(this.stored(fingerprint)));
      if (isStored || this.store.tryToWrite(this.prefix + fingerprint, { attempts })) this.waiting.delete(fingerprint);
    }
  }

  private stored(fingerprint: string): Attempt[] {
    return this.store.read(this.prefix + fingerprint, ({ attempts }) => parseAttempts(attempts)) ?? [];
  }
}
