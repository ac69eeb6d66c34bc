import type { Assignment } from "../core/assignment.js";
import type { BitBoard } from "../core/board.js";
import { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { ALWAYS, fails, holds, isPositive, type Literal, not, variableOf } from "../core/literals.js";
import type { Propagator } from "../core/propagator.js";
import { Growth } from "../regions/growth.js";
import { Layout } from "./layout.js";
import { Ownership } from "./ownership.js";
import type { IslandPlan } from "./survey.js";

/**
 * Requires the land to be made up of islands from `plans`. `clues` has every clue cell of the board. Land outside
 * `governed`, which must hold the clues, may also form islands of its own.
 */
export function requireIslands(
  engine: Engine,
  board: BitBoard,
  clues: readonly number[],
  plans: Iterable<IslandPlan>,
  governed: Int32Array = board.cells,
): Layout {
  const layout = new Layout(engine, board, clues, plans);
  const someOwner = new IntList();
  for (let index = 0; index < governed.length; index++) {
    const cell = governed[index];
    someOwner.length = 0;
    someOwner.push(fails(cell));
    for (let at = layout.starts[cell]; at < layout.starts[cell + 1]; at++) someOwner.push(holds(layout.owners[at]));
    engine.requireAny(someOwner);
    engine.budget.spend(4 * someOwner.length);
  }
  for (const { first, exists, roots } of layout.windows) {
    if (roots.length > 1) engine.require(not(exists), holds(first + roots[1]));
  }
  engine.install((cause) => new Islands(engine, board, layout, cause));
  return layout;
}

/** Passes each new literal to the ownership rules at once, and queues its island for the growth rules. */
class Islands implements Propagator {
  private readonly assignment: Assignment;
  private readonly layout: Layout;
  private readonly boardVariables: number;
  private readonly cause: number;
  private readonly ownership: Ownership;
  private readonly growth: Growth;
  /** A ring of the windows that have changed, oldest first. */
  private readonly pending: Int32Array;
  private readonly isPending: Uint8Array;
  private head = 0;
  private count = 0;

  constructor(engine: Engine, board: BitBoard, layout: Layout, cause: number) {
    this.assignment = engine.assignment;
    this.layout = layout;
    this.boardVariables = 32 * board.words;
    this.cause = cause;
    this.ownership = new Ownership(engine.assignment, board, layout);
    this.growth = new Growth(engine, layout.windows, cause);
    this.pending = new Int32Array(layout.windows.length);
    this.isPending = new Uint8Array(layout.windows.length);
    for (let index = 0; index < layout.windows.length; index++) this.enqueue(index);
  }

  notice(literal: Literal): boolean {
    const { layout, ownership, assignment } = this;
    const variable = variableOf(literal);
    if (variable < this.boardVariables) {
      return isPositive(literal) ? ownership.noticeLand(variable) : ownership.noticeSea(variable);
    }
    if (!layout.has(variable)) return true;
    const index = layout.islandOf(variable);
    const window = layout.windows[index];
    if (isPositive(literal)) {
      this.enqueue(index);
      return assignment.imply(window.exists, literal, ALWAYS) && ownership.noticeOwned(variable, window);
    }
    // Losing the cells that its own flood did not reach leaves that flood as it was.
    if (assignment.causes[variable] !== this.cause || literal === not(window.exists)) this.enqueue(index);
    return ownership.noticeDisowned(variable, window);
  }

  /** Stops at the first island that yields anything, so that the cheaper rules can follow it up. */
  propagate(): boolean {
    const { assignment } = this;
    const { size } = assignment;
    while (this.count > 0 && assignment.size === size) {
      if (!this.growth.propagate(this.layout.windows[this.dequeue()])) return false;
    }
    return true;
  }

  forget(): void {
    while (this.count > 0) this.dequeue();
  }

  explain(literal: Literal, note: number, causes: IntList): void {
    const { layout } = this;
    this.growth.explain(layout.windows[layout.islandOf(variableOf(literal))], literal, note, causes);
  }

  private enqueue(index: number): void {
    if (this.isPending[index]) return;
    this.isPending[index] = 1;
    const place = this.head + this.count++;
    this.pending[place < this.pending.length ? place : place - this.pending.length] = index;
  }

  private dequeue(): number {
    const index = this.pending[this.head];
    this.isPending[index] = 0;
    this.count--;
    if (++this.head === this.pending.length) this.head = 0;
    return index;
  }
}
