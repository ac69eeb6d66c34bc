import { Deadline, NO_LIMIT } from "../../chart/deadline.js";
import { examineChart } from "../../chart/examine.js";
import { generateSlot, type SlotResult } from "../../chart/generate.js";
import { gradeSolved } from "../../chart/grade.js";
import { type LessonAim, lessonGoal, type Needs, needsOf } from "../../chart/lessons.js";
import { pathOf, withPath } from "../../chart/path/write.js";
import type { ChartOptions } from "../../model/options.js";
import type { Path } from "../../model/path.js";
import { type Review, type ReviewJob, reviewChart } from "./review.js";
import type { FullChart } from "./slot.js";

export interface SlotJob {
  readonly options: ChartOptions;
  readonly seed: string;
  readonly slot: number;
  /** When to give up, as `Date.now()` tells time. */
  readonly until?: number;
  readonly retry?: number;
  /** The share of the generator's usual work that may be done. */
  readonly effort?: number;
  /** For a level of a campaign that teaches. */
  readonly lesson?: LessonAim;
  /** What an interrupted run got from this job. */
  readonly kept?: SlotResult;
}

export type JobResult = SlotResult & { readonly needs?: Needs };

/** Jobs that may run on any thread in any order, so long as `settle` sees their results in the jobs' order. */
export interface Batch {
  readonly jobs: readonly SlotJob[];
  /** Yields any further job whose result it needs, and returns true when no more results are wanted. */
  readonly settle: (result: SlotResult, index: number) => Generator<SlotJob, boolean, SlotResult>;
  /** For the jobs that run on this thread. */
  readonly onPulse?: () => void;
}

/** Charts to review, on any thread in any order. */
export interface Reviews {
  readonly reviews: readonly ReviewJob[];
  readonly onDone: (results: readonly Review[]) => void;
}

/** New charts that need a path, on any thread in any order. */
export interface Paths {
  readonly pathless: readonly FullChart[];
  readonly onPaths: (paths: readonly Path[]) => void;
}

/**
 * The making of a pack, which hands its batches to whoever runs it: this thread or a pool. It yields nothing where it
 * only pauses, so that a progress bar can be drawn.
 */
export type Work<T> = Generator<Batch | Reviews | Paths | undefined, T, void>;

/** One job, for work in which each depends on the last. */
export function* generating(job: SlotJob): Work<JobResult> {
  const results: JobResult[] = [];
  // biome-ignore lint/correctness/useYield: it needs no further job
  const settle: Batch["settle"] = function* (result) {
    return results.push(result) > 0;
  };
  yield { jobs: [job], settle };
  return results[0];
}

export function* reviewing(reviews: readonly ReviewJob[]): Work<readonly Review[]> {
  let results: readonly Review[] = [];
  if (reviews.length > 0) yield { reviews, onDone: (done) => (results = done) };
  return results;
}

/** The charts, with a path for each of those that `lacksPath` picks. */
export function* addingPaths(
  charts: readonly FullChart[],
  lacksPath: (chart: FullChart) => boolean,
): Work<FullChart[]> {
  const pathless = charts.filter(lacksPath);
  const done = new Map<FullChart, FullChart>();
  const onPaths = (paths: readonly Path[]): void => {
    for (const [index, chart] of pathless.entries()) done.set(chart, withPath(chart, paths[index]));
  };
  if (pathless.length > 0) yield { pathless, onPaths };
  return charts.map((chart) => done.get(chart) ?? chart);
}

export function runPathJob(chart: FullChart): Path {
  return pathOf(chart, NO_LIMIT, chart.solution);
}

export function runSlotJob(
  { options, seed, slot, until, retry, effort, lesson, kept }: SlotJob,
  onPulse?: () => void,
): JobResult {
  if (kept && isSound(kept)) return kept;
  const goal = lesson && lessonGoal(lesson, options);
  const result = generateSlot(options, seed, slot, { retry, until, onPulse, effort, goal });
  if (!result.ok || !lesson) return result;
  const chart = { ...result.puzzle, solution: result.solution };
  return { ...result, needs: needsOf(chart, gradeSolved(chart, chart.solution, NO_LIMIT), NO_LIMIT) };
}

/** No chart is called unique on the word of a file. */
function isSound(result: SlotResult): boolean {
  if (!result.ok) return true;
  const { status, storedFaults } = examineChart(
    { ...result.puzzle, solution: result.solution },
    new Deadline(NO_LIMIT),
  );
  return status === "unique" && storedFaults.length === 0;
}

export function runHere<T>(work: Work<T>): T {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    const batch = step.value;
    if (batch && "reviews" in batch) {
      batch.onDone(batch.reviews.map(reviewChart));
      continue;
    }
    if (batch && "pathless" in batch) {
      batch.onPaths(batch.pathless.map(runPathJob));
      continue;
    }
    batch?.jobs.some((job, index) => {
      const settling = batch.settle(runSlotJob(job, batch.onPulse), index);
      let further = settling.next();
      while (!further.done) further = settling.next(runSlotJob(further.value, batch.onPulse));
      return further.value;
    });
  }
}
