import type { JOBS, JobName, JobReply, JobRequest } from "./jobs.js";

type Jobs = typeof JOBS;

/** Runs one job at a time in a web worker. A job that is cancelled, or overtaken by the next, never settles. */
export class Background {
  private readonly url: string;
  private worker: Worker | undefined;
  private busy = false;

  /** A page opened from disk may not load a worker from a file, so it starts one from the text of its own script. */
  constructor(script: string) {
    this.url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  run<Name extends JobName>(name: Name, ...args: Parameters<Jobs[Name]>): Promise<ReturnType<Jobs[Name]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.worker ??= new Worker(this.url);
      this.busy = true;
      this.worker.onmessage = ({ data }: MessageEvent<JobReply>): void => {
        this.busy = false;
        if ("error" in data) reject(new Error(data.error));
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
