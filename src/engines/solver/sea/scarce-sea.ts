import type { BitBoard } from "../core/board.js";
import type { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { ALWAYS, fails, holds, type Literal } from "../core/literals.js";
import type { Propagator } from "../core/propagator.js";
import { Growth } from "../regions/growth.js";
import type { Window } from "../regions/window.js";

/** With more sea than this, its area prunes little, and the long clauses that it teaches slow the search down. */
const SCARCE_SHARE = 0.25;

/**
 * Tells the engine how many cells the islands leave for the sea. The other rules imply it, but clauses are poor at
 * counting. A scarce sea is held to its area as an island is, since it cannot afford detours either.
 */
export function boundSea(engine: Engine, board: BitBoard, area: number): void {
  if (area >= SCARCE_SHARE * board.cells.length) return;
  const { words, stride } = board;
  const first = engine.reserve(32 * words);
  for (const cell of board.cells) {
    engine.open(first + cell);
    engine.require(holds(cell), holds(first + cell));
    engine.require(fails(cell), fails(first + cell));
  }
  const window = { first, words, stride, minArea: area, maxArea: area, exists: ALWAYS, roots: [] };
  engine.install((cause) => new ScarceSea(new Growth(engine, [window], cause), window));
}

class ScarceSea implements Propagator {
  private readonly growth: Growth;
  private readonly window: Window;

  constructor(growth: Growth, window: Window) {
    this.growth = growth;
    this.window = window;
  }

  propagate(): boolean {
    return this.growth.propagate(this.window);
  }

  explain(literal: Literal, note: number, causes: IntList): void {
    this.growth.explain(this.window, literal, note, causes);
  }
}
