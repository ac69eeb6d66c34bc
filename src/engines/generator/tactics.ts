import type { Size } from "../../model/chart.js";
import type { ChartOptions } from "../../model/options.js";

/** How the search over clues goes about a request. */
export interface Tactics {
  /** How many times the usual work it may do. */
  readonly effort: number;
  /** An attempt ends after so many trials for each cell that bring no progress. */
  readonly patience: number;
  /** A trial may be worse by one open cell with this chance, by two with its square, and so on. */
  readonly slipChance: number;
  /** The solver can be given no time limit, so it sees nothing with more cells open. */
  readonly mostOpen: number;
  /** Crowded numbers settle many cells long before the grader sees that they cannot all fit. */
  readonly mostLandShare: number;
  /** The share of numbered clues in a family that has other kinds. */
  readonly numberedShare: number;
  /** If set, only so many numbers are used, the least that will do. A larger one reaches more cells and settles fewer. */
  readonly range?: number;
  /** If set, clues start in a huddle, each at the nearest of so many places. */
  readonly huddle?: number;
  /** What overrides the family's look. */
  readonly look?: { readonly maxCornerShare: number; readonly minLandShare: number };
}

const USUAL: Tactics = {
  effort: 1,
  patience: 12,
  slipChance: 0.75,
  mostOpen: 50,
  mostLandShare: 0.54,
  numberedShare: 0.35,
};

/** With no grade and no layout, charts are plentiful, and the solver's time is worth less. */
export function usualTactics({ grade, layout }: ChartOptions): Tactics {
  return grade || layout ? USUAL : { ...USUAL, mostOpen: 20 };
}

/** For very large islands. They give a walk little to hold on to, so it is better to start afresh, and often. */
export function sprawling({ width, height }: Size): Tactics {
  const area = width * height;
  return {
    effort: 4,
    patience: 6,
    slipChance: 0.7,
    mostOpen: Math.min(60, 0.6 * area),
    // More of a small board's shore is its edge, which takes no sea.
    mostLandShare: area < 100 ? 0.55 : 0.5,
    numberedShare: 0.9,
    range: 5,
    // They are settled from clues that touch, and too little land is a contradiction that shows only late.
    look: { maxCornerShare: 1, minLandShare: 0.43 },
  };
}
