import { type Assignment, TRUE } from "../core/assignment.js";
import { lowestBit } from "../core/bitsets.js";
import type { BitBoard } from "../core/board.js";
import type { IntList } from "../core/buffers.js";
import { variableOf } from "../core/literals.js";
import type { Layout } from "../islands/layout.js";
import type { Window } from "../regions/window.js";

/** The least width plus height of a box that is at least this wide and high, and has room for `area` cells. */
function leastSpan(width: number, height: number, area: number): number {
  if (width * height >= area) return width + height;
  // From the square root on, a longer side never makes the sum smaller.
  const side = Math.max(width, height, Math.ceil(Math.sqrt(area)));
  return side + Math.ceil(area / side);
}

/** The box round the cells that an island holds. An island's span is the width plus the height of its box. */
export class Box {
  /** The least span that the island can end with, or 0 if it need not exist. As of the last `measure`. */
  span = 0;
  /* The variable of a held cell on each side. */
  private top = 0;
  private bottom = 0;
  private left = 0;
  private right = 0;

  constructor(
    private readonly assignment: Assignment,
    private readonly board: BitBoard,
    private readonly layout: Layout,
    readonly window: Window,
  ) {}

  /** Whether the island exists. */
  measure(): boolean {
    const { bits, values } = this.assignment;
    const { first, words, exists } = this.window;
    this.span = 0;
    if (values[exists] !== TRUE) return false;
    this.top = this.bottom = this.left = this.right = variableOf(exists);
    for (let word = 0; word < words; word++) {
      for (let rest = bits[(first >> 4) + 2 * word]; rest !== 0; rest &= rest - 1) {
        const held = first + 32 * word + lowestBit(rest);
        if (this.rowOf(held) < this.rowOf(this.top)) this.top = held;
        if (this.rowOf(held) > this.rowOf(this.bottom)) this.bottom = held;
        if (this.colOf(held) < this.colOf(this.left)) this.left = held;
        if (this.colOf(held) > this.colOf(this.right)) this.right = held;
      }
    }
    this.span = this.spanWith(this.layout.cellAt(this.top));
    return true;
  }

  /** The least span if the island held this cell too. */
  spanWith(cell: number): number {
    const row = this.board.rows[cell];
    const col = this.board.cols[cell];
    const width = Math.max(col, this.colOf(this.right)) - Math.min(col, this.colOf(this.left)) + 1;
    const height = Math.max(row, this.rowOf(this.bottom)) - Math.min(row, this.rowOf(this.top)) + 1;
    return leastSpan(width, height, this.window.minArea);
  }

  /** The sides are needless while the area alone gives the span. */
  addCausesOfSpan(causes: IntList): void {
    if (this.span > leastSpan(1, 1, this.window.minArea)) this.addSides(causes);
    else causes.push(variableOf(this.window.exists));
  }

  /** To hold them, the island must exist. */
  addSides(causes: IntList): void {
    causes.push(this.top);
    causes.push(this.bottom);
    causes.push(this.left);
    causes.push(this.right);
  }

  private rowOf(variable: number): number {
    return this.board.rows[this.layout.cellAt(variable)];
  }

  private colOf(variable: number): number {
    return this.board.cols[this.layout.cellAt(variable)];
  }
}
