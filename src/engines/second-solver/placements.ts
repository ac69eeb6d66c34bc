import type { Cell, Clue } from "../../model/chart.js";
import type { PlacementBoard } from "./board.js";

/** Takes placements, each the spots of one whole island. Both methods return false to stop the listing. */
export interface Collector {
  /** The array is the caller's, and will change. */
  add(spots: readonly number[]): boolean;
  /** Accounts for one step of work. */
  step(): boolean;
}

/**
 * A class of islands of which a solution holds at most one, such as "the island of this clue".
 * Each island that the rules allow must belong to exactly one source.
 */
export interface Source {
  /** Whether a solution may hold no island of this class. */
  readonly optional: boolean;
  /** Whether its islands may have any area. They then have very many placements, and a list of them prunes little. */
  readonly hasAnyArea?: boolean;
  /** At least the spots on which the island can still lie. */
  reach(): readonly number[];
  /** Offers at least the placements that still fit the board, and none against the rules. False if it stopped early. */
  list(collector: Collector): boolean;
}

export interface AreaRange {
  readonly minArea: number;
  readonly maxArea: number;
}

/** How a family's islands may lie on a board, and how they may be clued. */
export interface Placements {
  sources(board: PlacementBoard, clues: readonly Clue[]): Iterable<Source>;
  /** Whatever the clues, at least the islands on free spots that hold `first`, the first free spot in reading order. */
  shapesFrom(board: PlacementBoard, first: number, areas: AreaRange): Source[];
  /** Every set of clues that an island of this shape agrees with, none of them `?`. Those on earlier cells come first. */
  cluings(cells: readonly Cell[]): Iterable<Clue[]>;
  /** Whether an ending is still a solution when a clue is dropped. */
  readonly cluesAreOptional: boolean;
}
