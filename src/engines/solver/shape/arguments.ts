import type { BitBoard } from "../core/board.js";
import type { Engine } from "../core/engine.js";
import type { Layout } from "../islands/layout.js";
import { Chains } from "./chains.js";
import { Coast } from "./coast.js";
import { Perimeter } from "./perimeter.js";

/** With more sea than this, the islands have so much perimeter to share that counting it prunes little. */
const SHORT_SEA_SHARE = 0.45;

/** Adds the arguments about whole islands, which the rules imply but clauses find slowly. The sea has at most `seaArea` cells. */
export function argueFromShape(engine: Engine, board: BitBoard, layout: Layout, seaArea: number): void {
  const coast = new Coast(engine, board, layout);
  engine.install((cause) => new Chains(engine, board, layout, coast, cause));
  if (seaArea >= SHORT_SEA_SHARE * board.cells.length) return;
  engine.install((cause) => new Perimeter(engine, board, layout, coast, seaArea, cause));
}
