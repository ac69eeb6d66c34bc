export interface PoolOptions {
  /** The number of threads. Left out, it is one for each core. */
  readonly jobs?: number;
  /** Stops the work, and the call then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface ProgressOptions extends PoolOptions {
  /** Told how many charts are finished. */
  readonly onProgress?: (done: number) => void;
}
