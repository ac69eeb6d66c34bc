import type { Puzzle } from "../../model/chart.js";
import type { BitBoard } from "./core/board.js";
import type { Engine } from "./core/engine.js";
import type { IslandPlan } from "./islands/survey.js";

/** How a family puts its island rules to the engine. The land variables and the sea's rules are there for all. */
export interface Encoding {
  /** Any variable that it adds must follow from the land, or one ending would count as two solutions. */
  encode(engine: Engine, board: BitBoard, puzzle: Puzzle): void;
  /** With these, the sprint and the walk can help. */
  readonly areas?: Areas;
}

/** The islands of a family in which they have any shape, and the area that their clues add up to. */
export interface Areas {
  readonly cluesPerIsland: 1 | 2;
  /** Every island that a solution may have. The clues of each are nearer than its area, which is within the board's. */
  plans(board: BitBoard, puzzle: Puzzle): Iterable<IslandPlan>;
}
