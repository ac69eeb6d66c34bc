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

/** An id that has left its pack, and is never given to other clues. */
export interface Retired {
  readonly id: string;
  /** Absent where the chart was deleted by hand. */
  readonly fingerprint?: string;
  /** The chart never comes back, under any id. */
  readonly rejected?: boolean;
}

/** How a pack was made. */
export interface Provenance {
  /** The version that made each chart that names no other. */
  readonly generator: number;
  /** The version at the first build or the last regrading. Each chart's difficulty names its own. */
  readonly grader: number;
  readonly seed: string;
  readonly shard?: Shard;
  /** The ids of the packs whose charts were kept out. */
  readonly excluded?: readonly string[];
  readonly retired?: readonly Retired[];
  /** The build fell short, so the charts that the pack lacks were never made. */
  readonly short?: boolean;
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

/** Levels along a rising curve of scores, drawn from shelves of any family and size. */
export interface Campaign {
  readonly levels: number;
  readonly curve: Omit<Curve, "tolerance"> & Partial<Curve>;
  /** Each level whose number is a multiple of this is a rest. */
  readonly breatherEvery?: number;
  /** No level needs a technique before a lesson has brought it in. */
  readonly teach?: boolean;
  /** The ids of the shelves to draw from. */
  readonly shelves: readonly string[];
  /** The ids of charts to put first, in this order. */
  readonly order?: readonly string[];
}

export interface CurvePoint {
  readonly level: number;
  readonly score: number;
}

export interface CampaignPromise extends Campaign {
  /** The curve runs straight from each of these to the next. Each extension adds one, so that no level's score moves. */
  readonly points: readonly CurvePoint[];
}

/**
 * What a chart may be excused from, as it was never promised that: the default ceilings and the keeping apart of stones;
 * the options that a later grader judges otherwise; its place in an order or on a curve; and a campaign's lessons.
 */
export const EXCUSES = ["fairness", "difficulty", "place", "lessons"] as const;

export type Excuse = (typeof EXCUSES)[number];

export interface Promises extends Constraints {
  readonly calendar?: Calendar;
  readonly campaign?: CampaignPromise;
  readonly shelves?: readonly ShelfPromise[];
  /** The ids of the charts that each excuse covers. */
  readonly excused?: { readonly [Kind in Excuse]?: readonly string[] };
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

/** What can become of a chart from one version of a pack to the next. */
export const CHANGES = ["added", "removed", "changed", "moved"] as const;

/** Something wrong with a pack. Where one chart is to blame, `chartId` names it and the message speaks of it. */
export interface PackProblem extends Problem {
  readonly chartId?: string;
}
