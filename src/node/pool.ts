import { setMaxListeners } from "node:events";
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
  private readonly piscina: Piscina<Parcel, Receipt>;
  /** Why a thread failed outside any parcel, which ends the pool. */
  private fault?: Error;

  constructor(threads: number, onEnd: () => void) {
    this.piscina = new Piscina({
      filename: WORKER_FILE,
      minThreads: threads,
      maxThreads: threads,
      recordTiming: false,
    });
    this.piscina.on("error", (error: Error) => {
      if (this.fault) return;
      this.fault = error;
      onEnd();
      heard(this.piscina.destroy());
    });
  }

  /** Results arrive in any order. */
  async run(task: TaskName, items: readonly unknown[], receive: Receiver, signal?: AbortSignal): Promise<void> {
    const threads = this.piscina.maxThreads;
    const dealer = new Dealer(items.length, threads);
    const ended = new AbortController();
    // Piscina replaces each thread that is at work on a parcel when this fires.
    const stop = AbortSignal.any(signal ? [signal, ended.signal] : [ended.signal]);
    setMaxListeners(0, stop);
    const send = (): Promise<Receipt> | undefined => {
      const dealt = dealer.deal().map((index) => [index, items[index]] as const);
      return dealt.length > 0 ? heard(this.deliver({ task, items: dealt, claims: dealer.claims }, stop)) : undefined;
    };
    const keepThreadBusy = async (): Promise<void> => {
      for (let receipt = send(); receipt; ) {
        const { results, ms, refusal } = await receipt;
        if (refusal) throw new SkerryError(refusal.code, refusal.message);
        dealer.recordPace(results.length, ms);
        // The thread gets its next parcel first, as taking in results can be real work.
        receipt = send();
        if (!results.every(([index, result]) => !stop.aborted && receive(index, result))) dealer.stop();
      }
    };
    try {
      await Promise.all(Array.from({ length: threads }, keepThreadBusy));
      stop.throwIfAborted();
    } finally {
      ended.abort();
    }
  }

  private async deliver(parcel: Parcel, signal: AbortSignal): Promise<Receipt> {
    try {
      if (this.fault) throw this.fault;
      return await this.piscina.run(parcel, { signal });
    } catch (error) {
      signal.throwIfAborted();
      const cause = this.fault ?? error;
      const words = cause instanceof Error ? cause.message : String(cause);
      throw new SkerryError("worker-failed", `A worker thread failed, so the job was given up: ${words}`);
    }
  }
}

/** For a promise that may fail before anyone waits on it, which would otherwise end the process. */
function heard<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
