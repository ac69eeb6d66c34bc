import { Piscina } from "piscina";
import { SkerryError } from "../model/problem.js";
import { Dealer } from "./dealer.js";
import { packagePath, RUNS_FROM_SOURCE } from "./paths.js";
import type { TaskName } from "./tasks.js";
import type { Parcel, Receipt } from "./worker.js";

const WORKER_FILE = packagePath(RUNS_FROM_SOURCE ? "src/node/worker-from-source.mjs" : "dist/js/worker.js");

/** Takes the result of the item at `index`, and says whether more are wanted. */
export type Receiver = (index: number, result: unknown) => boolean;

/** Worker threads that outlive a batch. They do not keep the process alive while they are idle. */
export class Pool {
  readonly threads: number;
  private readonly piscina: Piscina<Parcel, Receipt>;
  private readonly death: Promise<never>;

  constructor(threads: number) {
    this.threads = threads;
    this.piscina = new Piscina({
      filename: WORKER_FILE,
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
    });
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
