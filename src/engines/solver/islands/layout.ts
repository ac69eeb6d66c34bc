import { TRUE } from "../core/assignment.js";
import { strideFor, wordsFor } from "../core/bitsets.js";
import type { BitBoard } from "../core/board.js";
import { IntList } from "../core/buffers.js";
import { type Engine, requireRoomFor } from "../core/engine.js";
import { holds } from "../core/literals.js";
import type { Window } from "../regions/window.js";
import { type IslandPlan, Survey } from "./survey.js";

/** Variable 0 is padding and false for good, so it is harmless among causes. */
export const NO_VARIABLE = 0;

/** Gives each island that could exist a window of variables, the owner variables, and indexes them by cell. */
export class Layout {
  readonly windows: Window[] = [];
  /** The first owner variable. The two arrays below count from it. */
  readonly first: number;
  readonly cellOf: Int32Array;
  readonly windowOf: Int32Array;
  /** The variables of the islands that could hold cell c are those of `owners` from starts[c] up to starts[c + 1]. */
  readonly starts: Int32Array;
  readonly owners: Int32Array;

  constructor(engine: Engine, board: BitBoard, clues: readonly number[], plans: Iterable<IslandPlan>) {
    const { windows } = this;
    const first = engine.assignment.variableCount;
    const survey = new Survey(board, clues);
    const claims = new IntList();
    let end = first;
    for (const plan of plans) {
      const count = survey.take(plan);
      engine.budget.spend(10 * count + 10);
      if (count === 0) continue;
      const window = fitWindow(board, plan, survey.found, count, end, claims);
      windows.push(window);
      end += 32 * window.words;
      requireRoomFor(end);
    }
    this.first = engine.reserve(end - first);
    this.cellOf = new Int32Array(end - first);
    this.windowOf = new Int32Array(end - first);
    this.starts = new Int32Array(32 * board.words + 1);
    this.owners = new Int32Array(claims.length >> 1);
    this.index(engine, claims);
  }

  /** Whether it is an owner variable. The next two methods take only those. */
  has(variable: number): boolean {
    return variable >= this.first && variable - this.first < this.windowOf.length;
  }

  cellAt(variable: number): number {
    return this.cellOf[variable - this.first];
  }

  /** The index of its window. */
  islandOf(variable: number): number {
    return this.windowOf[variable - this.first];
  }

  /** The variable by which an island holds a cell, or NO_VARIABLE. */
  holderOf(cell: number, values: Int8Array): number {
    if (values[holds(cell)] !== TRUE) return NO_VARIABLE;
    for (let at = this.starts[cell]; at < this.starts[cell + 1]; at++) {
      if (values[holds(this.owners[at])] === TRUE) return this.owners[at];
    }
    return NO_VARIABLE;
  }

  /** Opens the variables and sorts them by cell. `claims` has pairs of a cell and a variable, window by window. */
  private index(engine: Engine, { items, length }: IntList): void {
    const { windows, starts, first } = this;
    for (let claim = 0; claim < length; claim += 2) starts[items[claim]]++;
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let claim = 0, window = 0; claim < length; claim += 2) {
      const cell = items[claim];
      const variable = items[claim + 1];
      if (variable >= windows[window].first + 32 * windows[window].words) window++;
      engine.open(variable);
      this.cellOf[variable - first] = cell;
      this.windowOf[variable - first] = window;
      this.owners[--starts[cell]] = variable;
    }
  }
}

/** Fits a window, from variable `first` on, around the first `count` of `cells`, and adds their claims. */
function fitWindow(
  { rows, cols }: BitBoard,
  { clues, minArea, maxArea }: IslandPlan,
  cells: Int32Array,
  count: number,
  first: number,
  claims: IntList,
): Window {
  let top = rows[cells[0]];
  let bottom = top;
  let left = cols[cells[0]];
  let right = left;
  for (let index = 1; index < count; index++) {
    top = Math.min(top, rows[cells[index]]);
    bottom = Math.max(bottom, rows[cells[index]]);
    left = Math.min(left, cols[cells[index]]);
    right = Math.max(right, cols[cells[index]]);
  }
  const stride = strideFor(right - left + 1);
  const bitOf = (cell: number): number => (rows[cell] - top + 1) * stride + cols[cell] - left;
  for (let index = 0; index < count; index++) {
    claims.push(cells[index]);
    claims.push(first + bitOf(cells[index]));
  }
  const roots = clues.map(bitOf);
  const words = wordsFor(stride, bottom - top + 1);
  return { first, words, stride, minArea, maxArea, exists: holds(first + roots[0]), roots };
}
