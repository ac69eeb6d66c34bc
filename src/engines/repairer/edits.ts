import type { Cell, Clue, ClueFace, Puzzle } from "../../model/chart.js";
import { sequence } from "../../model/numbers.js";
import type { Problem } from "../../model/problem.js";

/** About how many edits would make these clues fit an island of this area, and a fraction more the worse they fit. */
export type Misfit = (area: number, clues: readonly Clue[]) => number;

/** What repair and diagnosis need to know of a family. */
export interface Edits {
  /** The clues that an edit may write, with numbers up to `largest`. Never `?`, which no designer would publish. */
  faces(largest: number): ClueFace[];
  /** Reasons, plain without any search, why a puzzle has no solution. */
  findObstacles(puzzle: Puzzle): Problem[];
  /** Only where clues are not optional. Where they are, dropping some always gives a solution. */
  readonly misfit?: Misfit;
}

/** Which clues suit an island. */
export interface Cluings {
  /** Every set of clues that an island of this shape agrees with. Those on earlier cells come first. */
  cluings(cells: readonly Cell[]): Iterable<Clue[]>;
  readonly cluesAreOptional: boolean;
}

export function wholeNumbers(from: number, to: number): number[] {
  return sequence(from, Math.max(0, to - from + 1));
}

export function numberFaces(largest: number): ClueFace[] {
  return wholeNumbers(1, largest).map((value) => ({ type: "number", value }));
}

/** The cost of one changed number: a whole edit, and a slope that leads a search towards no edit at all. */
export function costOfGap(gap: number): number {
  return gap === 0 ? 0 : 0.75 + 0.15 * Math.abs(gap);
}
