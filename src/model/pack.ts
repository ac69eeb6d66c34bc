import type { Chart } from "./chart.js";
import type { ChartOptions, ClueKind } from "./options.js";
import type { Problem } from "./problem.js";

export const PACK_FORMAT = "skerry-pack";
export const PACK_VERSION = 1;

/** The most charts that one request or one shelf may ask for. */
export const MAX_COUNT = 1_000_000;

/** One of `of` equal parts of a job, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly of: number;
}

/** A job of which a merge holds only some shards. */
export interface PartialJob {
  /** A hash that the job's shards have in common. */
  readonly job: string;
  readonly shards: readonly number[];
  readonly of: number;
}

/** How a pack was made. */
export interface Provenance {
  readonly generator: number;
  readonly grader: number;
  readonly seed: string;
  readonly shard?: Shard;
  /** The ids of the packs whose charts were kept out. */
  readonly excluded?: readonly string[];
}

/** Scores along a straight line from a shelf's first chart to its last, each within `tolerance` of the line. */
export interface Curve {
  readonly from: number;
  readonly to: number;
  readonly tolerance: number;
}

export interface ShelfPromise {
  readonly id: string;
  readonly title?: string;
  readonly count: number;
  /** What is true of every chart on the shelf. */
  readonly options: ChartOptions;
  /** No chart has a lower score than the one before it. */
  readonly ordered?: boolean;
  readonly curve?: Curve;
}

/** What is true of a pack as a whole. */
export interface Constraints {
  /** No two charts have the same ending, even rotated or reflected. */
  readonly distinctEndings?: boolean;
  /** Exactly this many charts have an island with no clue. */
  readonly unmarkedCharts?: number;
  /** Each of these kinds of clue appears somewhere. */
  readonly clueKindsUsed?: readonly ClueKind[];
  /** Every chart has a higher score than the one before it. */
  readonly rising?: boolean;
}

/** A chart for each day, from that weekday's shelf. */
export interface Calendar {
  /** The first day, as `YYYY-MM-DD`. */
  readonly from: string;
  readonly days: number;
  /** Seven shelf ids, Monday first. */
  readonly week: readonly string[];
}

export interface Promises extends Constraints {
  readonly calendar?: Calendar;
  readonly shelves?: readonly ShelfPromise[];
}

export interface PackHeading {
  readonly id: string;
  readonly title: string;
  readonly author?: string;
  readonly description?: string;
}

export interface Pack extends PackHeading {
  readonly format: typeof PACK_FORMAT;
  readonly version: typeof PACK_VERSION;
  readonly provenance?: Provenance;
  readonly partialJobs?: readonly PartialJob[];
  readonly promises?: Promises;
  readonly charts: readonly Chart[];
}

/** Something wrong with a pack. Where one chart is to blame, `chartId` names it and the message speaks of it. */
export interface PackProblem extends Problem {
  readonly chartId?: string;
}
