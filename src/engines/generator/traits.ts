import type { Grade } from "../../model/chart.js";
import type { ChartOptions, FamilyOption, Style } from "../../model/options.js";

/** What a family's islands are like, and what its setters do. */
export interface Traits {
  readonly ownOptions: readonly FamilyOption[];
  /** The most cells that a generated board may have. */
  readonly largestArea: number;
  readonly smallestIsland: number;
  /** How many numbers add up to each island's area, or 0 if an island may have any number of clues. */
  readonly numbersPerIsland: number;
  /** How many steps the mender may take: for each cell of a first ending, and for each that a move flips. */
  readonly mendingSteps: { readonly start: number; readonly move: number };
  /** How many trials in a row, for each cell, may fail to better a first ending's look. Much of that may be lost later. */
  readonly lookPolish: number;
  /** How many steps a stroll takes. The dearer a grading is against a step, the more. */
  readonly strollSteps: number;
  readonly habits: Habits;
  /** The areas that an island can have, given the rules, the numbers allowed and the family's own options. */
  areasFor(options: ChartOptions): Range;
  /** The options that lift what the family asks by default, if the request may leave no room for it. */
  concede?(options: ChartOptions): Partial<ChartOptions> | undefined;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** How many cells in a hundred some techniques should settle. One of the bounds is drawn for each chart. */
interface Use {
  readonly ids: readonly string[];
  readonly least?: readonly number[];
  readonly most?: readonly number[];
}

/** How often a family's setters do each thing, against the others. */
export interface Habits {
  readonly styles: Readonly<Record<Exclude<Style, "mixed">, number>>;
  readonly grades: Readonly<Record<Grade, number>>;
  /** For each grade, shares of the cells by which the first key step should come. One is drawn for each chart. */
  readonly firstKeySteps: Readonly<Record<"medium" | "hard", readonly number[]>>;
  /** The share of easy charts that need no counting of distances at all. */
  readonly easyAtAGlance: number;
  /** The share of hard charts that are made to need an argument by cases, beyond those that do by chance. */
  readonly hardByCases: number;
  /** Techniques that setters call for more or less than a search does. */
  readonly uses: readonly Use[];
  /** The solver's work for each cell: up to which a chart is seldom expert, and between which it is most often a fair one. */
  readonly solverWork: { readonly hard: number; readonly expert: readonly [least: number, most: number] };
  /** The largest island in the style of small ones. */
  readonly smallIsland: number;
  /** Sets of up to three numbers that make good charts. */
  readonly numberSets: readonly (readonly number[])[];
}
