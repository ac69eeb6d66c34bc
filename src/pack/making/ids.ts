import type { Retired } from "../../model/pack.js";
import type { FullChart } from "./slot.js";

const REPLACEMENT = /^(.+)-([1-9]\d{0,8})$/;

/** Every id that a pack has used. Players' progress is known by id, so none is ever given to other clues. */
export class Ids {
  private readonly used = new Set<string>();
  /** For each id, the highest N of which `ID-N` has been used. */
  private readonly replacements = new Map<string, number>();
  private readonly retired = new Map<string, Retired>();
  /** The fingerprints of the charts that must not come back. */
  private readonly barred = new Set<string>();
  private readonly reject: ReadonlySet<string>;

  /** `reject` holds the ids and fingerprints that the recipe rejects. */
  constructor(retired: readonly Retired[] = [], reject: readonly string[] = []) {
    this.reject = new Set(reject);
    for (const entry of retired) this.retire(entry);
  }

  /** At most how many charts are kept out. */
  get rejections(): number {
    return this.reject.size + this.barred.size;
  }

  use(id: string): void {
    this.used.add(id);
    const [, first, number] = REPLACEMENT.exec(id) ?? [];
    if (first) this.replacements.set(first, Math.max(Number(number), this.replacements.get(first) ?? 1));
  }

  has(id: string): boolean {
    return this.used.has(id);
  }

  /** The id itself if it is new, and otherwise `ID-2`, `ID-3` and so on. */
  next(id: string): string {
    const last = this.replacements.get(id) ?? (this.used.has(id) ? 1 : 0);
    return last === 0 ? id : `${id}-${last + 1}`;
  }

  isRejected({ id, fingerprint }: Retired): boolean {
    return this.reject.has(id) || (fingerprint !== undefined && this.reject.has(fingerprint));
  }

  /** Whether a new chart is one that the recipe rejects, or once did. A rejected chart takes its id with it. */
  turnsDown(chart: FullChart): boolean {
    if (this.barred.has(chart.fingerprint)) return true;
    if (this.isRejected(chart)) this.retire(chart);
    return this.isRejected(chart);
  }

  retire(entry: Retired): void {
    const { id, fingerprint } = entry;
    const rejected = entry.rejected || this.isRejected(entry);
    this.use(id);
    this.retired.set(id, { id, ...(fingerprint && { fingerprint }), ...(rejected && { rejected }) });
    if (rejected && fingerprint) this.barred.add(fingerprint);
  }

  /** Gives a retired id back to its own clues, and says whether these are they. */
  restore(id: string, fingerprint: string): boolean {
    return this.retired.get(id)?.fingerprint === fingerprint && this.retired.delete(id);
  }

  listRetired(): Retired[] {
    return [...this.retired.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  /** The rejections that name no chart that the pack has had. */
  idleRejections(): string[] {
    const known = new Set([...this.barred, ...this.used, ...this.replacements.keys()]);
    return [...this.reject].filter((name) => !known.has(name));
  }
}
