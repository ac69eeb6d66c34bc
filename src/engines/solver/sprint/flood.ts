import { MAX_SIDE } from "../../../model/chart.js";
import { countBits } from "../core/bitsets.js";
import type { Budget } from "../core/budget.js";
import type { IslandPlan } from "../islands/survey.js";
import {
  around,
  BOTTOM,
  beside,
  CERTAIN,
  EXITS,
  FINISHED,
  flood,
  IS_SCATTERED,
  type Position,
  SPARE,
  STALE,
  STANDING,
  TOP,
} from "./position.js";

/** The rules of Growth, on rows of bits. Each rests on one fact: an island lies within its flood from any of its pieces. */
export class IslandFlood {
  private readonly layer = new Int32Array(MAX_SIDE + 2);
  /** The held cells whose pieces have not been flooded from. */
  private readonly unflooded = new Int32Array(MAX_SIDE + 2);

  constructor(
    private readonly position: Position,
    private readonly budget: Budget,
  ) {}

  /** False if the island cannot exist. It is left STALE if it has taken more cells. */
  grow(fields: number, { minArea, maxArea }: IslandPlan): boolean {
    const { position, layer } = this;
    const { words, land, taken } = position;
    const held = position.heldOf(fields);
    const reach = position.reachOf(fields);
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    const certain = words[fields + STANDING] === CERTAIN ? -1 : 0;
    flood(words, held, words, land, top, bottom);
    let count = 0;
    let outside = 0;
    for (let row = top; row <= bottom; row++) {
      const bits = words[held + row];
      layer[row] = bits;
      outside |= bits & ~words[reach + row];
      words[taken + row] |= bits & certain;
      count += countBits(bits);
    }
    layer[top - 1] = layer[bottom + 1] = 0;
    if (outside !== 0 || count > maxArea) return false;
    words[fields + SPARE] = maxArea - count;
    words[fields + EXITS] = 0;
    const fits =
      words[fields + IS_SCATTERED] === 0
        ? this.spread(fields, minArea, count, 0)
        : this.spreadFromEach(fields, minArea, count);
    if (fits && certain !== 0 && count === maxArea) this.finish(fields);
    return fits;
  }

  private spreadFromEach(fields: number, minArea: number, count: number): boolean {
    const { layer, unflooded } = this;
    const { words } = this.position;
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    for (let row = top; row <= bottom; row++) unflooded[row] = layer[row];
    for (let source = top; source <= bottom && words[fields + EXITS] !== STALE; ) {
      if (unflooded[source] === 0) {
        source++;
        continue;
      }
      for (let row = top; row <= bottom; row++) layer[row] = 0;
      layer[source] = unflooded[source] & -unflooded[source];
      const strays = this.joinHeld(fields);
      if (strays === 0) words[fields + IS_SCATTERED] = 0;
      for (let row = top; row <= bottom; row++) unflooded[row] &= ~layer[row];
      if (!this.spread(fields, minArea, count - strays, strays)) return false;
    }
    return true;
  }

  /** Starts from one piece in `layer`. Layer d has the cells that it can join to that piece by taking at most d. */
  private spread(fields: number, minArea: number, pieceArea: number, otherHeld: number): boolean {
    const { position, layer } = this;
    const { words } = position;
    const reach = position.reachOf(fields);
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    const spare = words[fields + SPARE];
    const isCertain = words[fields + STANDING] === CERTAIN;
    let area = pieceArea;
    let strays = otherHeld;
    let depth = 1;
    for (; depth <= spare; depth++) {
      let gained = 0;
      let lastRow = 0;
      let last = 0;
      for (let row = top, above = 0; row <= bottom; row++) {
        const bits = layer[row];
        const fresh = (beside(bits) | above | layer[row + 1]) & words[reach + row] & ~bits;
        above = bits;
        if (fresh === 0) continue;
        layer[row] = bits | fresh;
        gained += countBits(fresh);
        lastRow = row;
        last = fresh;
      }
      if (gained === 0) break;
      if (depth === 1 && (words[fields + EXITS] === 0 || gained < words[fields + EXITS]))
        words[fields + EXITS] = gained;
      // It must outgrow a layer that cannot contain it, and every way out takes a cell of the next.
      if (isCertain && gained === 1 && (area < minArea || strays > 0)) {
        this.take(fields, lastRow, last);
        if (depth > 1) words[fields + IS_SCATTERED] = 1;
      }
      const left = strays > 0 ? this.joinHeld(fields) : 0;
      area += gained + strays - left;
      strays = left;
    }
    this.budget.spend(4 * (depth + 4) * (bottom - top + 1));
    if (area < minArea || strays > 0) return false;
    for (let row = top; row <= bottom; row++) {
      words[reach + row] = layer[row];
      // With no room to spare it needs all of its flood.
      if (isCertain && area === minArea) this.take(fields, row, layer[row]);
    }
    while (words[reach + words[fields + TOP]] === 0) words[fields + TOP]++;
    while (words[reach + words[fields + BOTTOM]] === 0) words[fields + BOTTOM]--;
    return true;
  }

  /** Adds to the layer the held cells that are joined to it, and counts the others. */
  private joinHeld(fields: number): number {
    const { layer, position } = this;
    const { words } = position;
    const held = position.heldOf(fields);
    const top = words[fields + TOP];
    const bottom = words[fields + BOTTOM];
    flood(layer, 0, words, held, top, bottom);
    let strays = 0;
    for (let row = top; row <= bottom; row++) strays += countBits(words[held + row] & ~layer[row]);
    return strays;
  }

  private take(fields: number, row: number, cells: number): void {
    const { position } = this;
    const { words } = position;
    const held = position.heldOf(fields);
    if ((cells & ~words[held + row]) === 0) return;
    words[position.land + row] |= cells;
    words[held + row] |= cells;
    words[fields + EXITS] = STALE;
  }

  private finish(fields: number): void {
    const { position } = this;
    const { words, sea } = position;
    const held = position.heldOf(fields);
    const last = Math.min(position.height, words[fields + BOTTOM] + 1);
    for (let row = Math.max(1, words[fields + TOP] - 1); row <= last; row++) {
      words[sea + row] |= around(words, held + row) & ~words[held + row] & position.row;
    }
    words[fields + STANDING] = FINISHED;
  }
}
