/** The work that could freeze a page, by name. Arguments and results are plain data. */
export type JobTable = Readonly<Record<string, (...args: never[]) => unknown>>;

interface JobRequest {
  readonly name: string;
  readonly args: readonly unknown[];
}

type JobReply = { readonly progress: unknown } | { readonly result: unknown } | { readonly error: string };

/** The worker's side. */
export function serveJobs(jobs: JobTable): void {
  addEventListener("message", ({ data: { name, args } }: MessageEvent<JobRequest>) => {
    try {
      postMessage({ result: Reflect.apply(jobs[name], undefined, args) } satisfies JobReply);
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies JobReply);
    }
  });
}

/** Lets a job hand over an early form of its result. */
export function reportProgress(progress: unknown): void {
  postMessage({ progress } satisfies JobReply);
}

/** Runs one job at a time in a web worker. A job that is cancelled, or overtaken by the next, never settles. */
export class Background<Jobs extends JobTable> {
  private readonly url: string;
  private worker: Worker | undefined;
  private busy = false;

  /** A page opened from disk may not load a worker from a file, so it starts one from the text of its own script. */
  constructor(script: string) {
    this.url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  run<Name extends keyof Jobs & string>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    return this.follow(name, args);
  }

  /** As `run`, for a job that reports its progress. */
  follow<Name extends keyof Jobs & string>(
    name: Name,
    args: Parameters<Jobs[Name]>,
    onProgress?: (sofar: ReturnType<Jobs[Name]>) => void,
  ): Promise<ReturnType<Jobs[Name]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.worker ??= new Worker(this.url);
      this.busy = true;
      this.worker.onmessage = ({ data }: MessageEvent<JobReply>): void => {
        this.busy = "progress" in data;
        if ("progress" in data) onProgress?.(data.progress as ReturnType<Jobs[Name]>);
        else if ("error" in data) reject(new Error(data.error));
        else resolve(data.result as ReturnType<Jobs[Name]>);
      };
      this.worker.onerror = (): void => {
        this.cancel();
        reject(new Error("The browser could not run the page's web worker."));
      };
      this.worker.postMessage({ name, args } satisfies JobRequest);
    });
  }

  cancel(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}
