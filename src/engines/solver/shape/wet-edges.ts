import { type Assignment, FALSE } from "../core/assignment.js";
import type { IntList } from "../core/buffers.js";
import { holds } from "../core/literals.js";
import { type Layout, NO_VARIABLE } from "../islands/layout.js";
import type { Coast } from "./coast.js";

/**
 * Counts the edges of the board's outline that must have sea inside them. Besides those known, there is one in each
 * strait: a stretch with no known sea between two different islands, which would touch if all of it were land.
 */
export class WetEdges {
  private readonly cells: Int32Array;
  /** By place on the outline, as of the last count. */
  private readonly isInStrait: Uint8Array;

  constructor(
    private readonly assignment: Assignment,
    private readonly layout: Layout,
    { cells }: Coast,
  ) {
    this.cells = cells;
    this.isInStrait = new Uint8Array(cells.length);
  }

  /** Adds the variables that the count rests on. */
  count(causes: IntList): number {
    const { layout, cells, isInStrait } = this;
    const { values } = this.assignment;
    isInStrait.fill(0);
    let start = 0;
    while (start < cells.length && layout.holderOf(cells[start], values) === NO_VARIABLE) start++;
    let count = 0;
    let last = layout.holderOf(cells[start % cells.length], values);
    for (let step = start + 1, lastStep = start; step <= start + cells.length; step++) {
      const cell = cells[step % cells.length];
      if (values[holds(cell)] === FALSE) {
        count++;
        causes.push(cell);
        last = NO_VARIABLE;
      }
      const held = layout.holderOf(cell, values);
      if (held === NO_VARIABLE) continue;
      if (last !== NO_VARIABLE && layout.islandOf(last) !== layout.islandOf(held)) {
        count++;
        causes.push(last);
        causes.push(held);
        for (let inside = lastStep + 1; inside < step; inside++) isInStrait[inside % cells.length] = 1;
      }
      last = held;
      lastStep = step;
    }
    return count;
  }

  /** At least what sea at a place would add to the count. A corner has two edges, and a strait has paid for one. */
  costAt(place: number): number {
    const { cells } = this;
    return (cells[(place + 1) % cells.length] === cells[place] ? 2 : 1) - this.isInStrait[place];
  }
}
