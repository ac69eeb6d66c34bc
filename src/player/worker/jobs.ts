import { type Chart, explainPuzzle, generatePack, hint, PRESETS, SkerryError, solvePuzzle } from "../../index.js";

function makeChart(preset: string, seed: string): Chart {
  const [chart] = generatePack({ options: PRESETS[preset], count: 1, seed }).pack.charts;
  if (chart && solvePuzzle(chart).status === "unique") return chart;
  throw new SkerryError("no-chart", "No chart came of this seed. Please try another.");
}

/** The work that could freeze the page. */
export const JOBS = { makeChart, hint, explainPuzzle };

export type JobName = keyof typeof JOBS;

export interface JobRequest {
  readonly name: JobName;
  readonly args: readonly unknown[];
}

export type JobReply = { readonly result: unknown } | { readonly error: string };

export function serveJobs(): void {
  addEventListener("message", ({ data: { name, args } }: MessageEvent<JobRequest>) => {
    try {
      postMessage({ result: Reflect.apply(JOBS[name], undefined, args) } satisfies JobReply);
    } catch (error) {
      postMessage({ error: error instanceof Error ? error.message : String(error) } satisfies JobReply);
    }
  });
}
