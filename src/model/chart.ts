import type { Path } from "./path.js";

export type FamilyId = "nurikabe" | "pairs" | "sashikabe";

export type Direction = "up" | "right" | "down" | "left";

/** Rows and columns count from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a clue says, apart from where it stands. */
export type ClueFace =
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "circle"; readonly value?: number }
  | { readonly type: "arrow"; readonly direction: Direction }
  | { readonly type: "unknown" };

export type Clue = Cell & ClueFace;

/** One string a row: `#` for sea and `.` for land. */
export type Ending = readonly string[];

/** A player's board, one string a row: `#` for sea, `.` for land and `?` for a cell not yet marked. */
export type Marks = readonly string[];

/** All that the rules need to know of a chart. */
export interface Puzzle extends Size {
  readonly family: FamilyId;
  readonly clues: readonly Clue[];
}

export const GRADES = ["easy", "medium", "hard", "expert"] as const;

export type Grade = (typeof GRADES)[number];

export interface Difficulty {
  readonly grade: Grade;
  /** Higher is harder. */
  readonly score: number;
  /** The version of the grader that gave the grade and score. */
  readonly grader?: number;
}

export interface Chart extends Puzzle {
  readonly id: string;
  readonly title?: string;
  readonly author?: string;
  readonly shelf?: string;
  /** In a calendar, the chart's day, as `YYYY-MM-DD`. */
  readonly date?: string;
  /** In a campaign, the chart's place, counted from 1. */
  readonly level?: number;
  /** The level that it was made for, where the campaign's `order` has moved it. */
  readonly plannedLevel?: number;
  /** The level is meant as a rest. */
  readonly breather?: boolean;
  /** The ids of the techniques that this level brings into its family. */
  readonly teaches?: readonly string[];
  /** For each of those, the index of the first step of the chart's explanation that uses it. */
  readonly teachesAt?: readonly number[];
  /** Changes whenever the family, the size or a clue does. */
  readonly fingerprint?: string;
  readonly solution?: Ending;
  readonly difficulty?: Difficulty;
  /** The version of the generator that made it, where that is not the one in its pack's provenance. */
  readonly generator?: number;
  /** Its solve as data, for hints. It gives the solution away. */
  readonly path?: Path;
  /** The version of the grader that gave the path. */
  readonly pathGrader?: number;
}

export function withoutPath<T extends Chart>({ path, pathGrader, ...chart }: T): Omit<T, "path" | "pathGrader"> {
  return chart;
}

/** The longest side of a board. */
export const MAX_SIDE = 100;

export const SEA = "#";
export const LAND = ".";
export const UNMARKED = "?";

/** The number that a clue shows, if it shows one. */
export function numberOn(clue: ClueFace): number | undefined {
  return clue.type === "number" || clue.type === "circle" ? clue.value : undefined;
}
