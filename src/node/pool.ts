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
    this.death = heard(new Promise<never>((_, reject) => this.piscina.on("error", reject)));
  }

  /** Results arrive in any order. */
  async run(task: TaskName, items: readonly unknown[], receive: Receiver): Promise<void> {
    const dealer = new Dealer(items.length, this.threads);
    const send = (): Promise<Receipt> | undefined => {
      const dealt = dealer.deal().map((index) => [index, items[index]] as const);
      return dealt.length > 0 ? heard(this.piscina.run({ task, items: dealt, claims: dealer.claims })) : undefined;
    };
    const keepThreadBusy = async (): Promise<void> => {
      for (let receipt = send(); receipt; ) {
        const { results, ms, refusal } = await receipt;
        if (refusal) throw new SkerryError(refusal.code, refusal.message);
        dealer.recordPace(results.length, ms);
        // The thread gets its next parcel first, as taking in results can be real work.
        receipt = send();
        if (!results.every(([index, result]) => receive(index, result))) dealer.stop();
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

/** For a promise that may fail before anyone waits on it, which would otherwise end the process. */
function heard<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
