import type { Puzzle } from "../../model/chart.js";
import type { BitBoard } from "./core/board.js";
import type { Engine } from "./core/engine.js";

/** How a family puts its island rules to the engine. The land variables and the sea's rules are there for all. */
export interface Encoding {
  /**
   * Any variable that it adds must follow from the land, or one ending would count as two solutions. With `isPlain` it
   * must encode as it always has, without newer arguments: see `firstSolution`.
   */
  encode(engine: Engine, board: BitBoard, puzzle: Puzzle, isPlain: boolean): void;
  /** Where an island has any shape and the area that its clues add up to: how many it holds. The walk needs that. */
  readonly cluesPerIsland?: 1 | 2;
}
