import { Piscina } from "piscina";
import { SkerryError } from "../model/problem.js";
import { packagePath, RUNS_FROM_SOURCE } from "./paths.js";
import type { TaskName } from "./tasks.js";
import type { Parcel, Receipt } from "./worker.js";

/** Long enough that messages cost little, short enough that progress is smooth. */
const PARCEL_MS = 50;
const MAX_PARCEL_ITEMS = 2048;

const WORKER_FILE = packagePath(RUNS_FROM_SOURCE ? "src/node/worker-from-source.mjs" : "dist/js/worker.js");

/** Takes the result of the item at `index`, and says whether more are wanted. */
export type Receiver = (index: number, result: unknown) => boolean;

/** Worker threads that outlive a batch. They do not keep the process alive while they are idle. */
export class Pool {
  readonly threads: number;
  private readonly piscina: Piscina<Parcel, Receipt>;
  private readonly death: Promise<never>;

  constructor(threads: number, filename: string = WORKER_FILE) {
    this.threads = threads;
    this.piscina = new Piscina({ filename, minThreads: threads, maxThreads: threads, recordTiming: false });
    this.death = new Promise((_, reject) => this.piscina.on("error", reject));
    // A thread may die between batches, when nobody waits on this.
    this.death.catch(() => {});
  }

  /** Runs the items from `first` on. Results arrive in any order. */
  async run(task: TaskName, items: readonly unknown[], first: number, receive: Receiver): Promise<void> {
    const dealer = new Dealer(items.length, first, this.threads);
    const keepThreadBusy = async (): Promise<void> => {
      for (let indices = dealer.deal(); indices.length > 0; indices = dealer.deal()) {
        const parcel = { task, items: indices.map((index) => [index, items[index]] as const), claims: dealer.claims };
        const { results, ms, refusal } = await this.piscina.run(parcel);
        if (refusal) throw new SkerryError(refusal.code, refusal.message);
        dealer.recordPace(results.length, ms);
        for (const [index, result] of results) if (!receive(index, result)) dealer.stop();
      }
    };
    try {
      await Promise.race([Promise.all(Array.from({ length: this.threads }, keepThreadBusy)), this.death]);
    } catch (error) {
      dealer.stop();
      if (error instanceof SkerryError) throw error;
      const cause = error instanceof Error ? error.message : String(error);
      throw new SkerryError("worker-failed", `A worker thread failed, so the job was given up: ${cause}`);
    }
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}

/**
 * Hands out a batch in parcels. Once all are out, it deals again the items that no thread has begun, so that those
 * behind a slow item do not wait for it.
 */
class Dealer {
  readonly claims: Uint8Array;
  private readonly threads: number;
  private next: number;
  private size = 1;

  constructor(count: number, first: number, threads: number) {
    this.claims = new Uint8Array(new SharedArrayBuffer(count)).fill(1, 0, first);
    this.next = first;
    this.threads = threads;
  }

  deal(): number[] {
    const left = this.claims.length - this.next;
    if (left === 0) return this.unclaimed();
    const length = Math.min(this.size, Math.ceil(left / this.threads));
    return Array.from({ length }, () => this.next++);
  }

  recordPace(count: number, ms: number): void {
    if (count === 0) return;
    this.size = Math.max(1, Math.min(Math.floor((PARCEL_MS * count) / ms), 2 * this.size, MAX_PARCEL_ITEMS));
  }

  stop(): void {
    this.claims.fill(1);
    this.next = this.claims.length;
  }

  private unclaimed(): number[] {
    const indices: number[] = [];
    for (let index = this.claims.indexOf(0); index >= 0; index = this.claims.indexOf(0, index + 1)) indices.push(index);
    return indices;
  }
}
