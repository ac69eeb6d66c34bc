import { type Assignment, FALSE, TRUE } from "../core/assignment.js";
import type { BitBoard } from "../core/board.js";
import { ALWAYS, fails, holds, type Literal } from "../core/literals.js";
import type { Window } from "../regions/window.js";
import { type Layout, NO_VARIABLE } from "./layout.js";

/**
 * The rules between a cell's land, its owner and its neighbours. They are short clauses, applied here without being
 * written out because there are so many:
 *
 * - An owned cell is land.
 * - Two islands never hold the same cell, or cells that touch.
 * - Land that touches an island is part of it.
 */
export class Ownership {
  private readonly assignment: Assignment;
  private readonly layout: Layout;
  private readonly stride: number;

  constructor(assignment: Assignment, board: BitBoard, layout: Layout) {
    this.assignment = assignment;
    this.layout = layout;
    this.stride = board.stride;
  }

  noticeSea(cell: number): boolean {
    return this.disown(cell, NO_VARIABLE, fails(cell));
  }

  noticeLand(cell: number): boolean {
    return (
      this.shareOwners(cell, 0, -1) &&
      this.shareOwners(cell, 0, 1) &&
      this.shareOwners(cell, -1, 0) &&
      this.shareOwners(cell, 1, 0)
    );
  }

  noticeOwned(variable: number, window: Window): boolean {
    const { stride } = this;
    const cell = this.layout.cellOf[variable - this.layout.first];
    return (
      this.assignment.imply(holds(cell), holds(variable), ALWAYS) &&
      this.disown(cell, variable, holds(variable)) &&
      this.claimNeighbour(variable, cell - 1, variable - 1) &&
      this.claimNeighbour(variable, cell + 1, variable + 1) &&
      this.claimNeighbour(variable, cell - stride, variable - window.stride) &&
      this.claimNeighbour(variable, cell + stride, variable + window.stride)
    );
  }

  /** An island cannot touch land that it does not hold. */
  noticeDisowned(variable: number, { stride }: Window): boolean {
    const { assignment } = this;
    const { values } = assignment;
    const cell = this.layout.cellOf[variable - this.layout.first];
    const land = values[holds(cell)];
    if (land === FALSE) return true;
    if (land === TRUE) {
      return (
        assignment.imply(fails(variable - 1), fails(variable), holds(cell)) &&
        assignment.imply(fails(variable + 1), fails(variable), holds(cell)) &&
        assignment.imply(fails(variable - stride), fails(variable), holds(cell)) &&
        assignment.imply(fails(variable + stride), fails(variable), holds(cell))
      );
    }
    let owned = holds(variable - 1);
    if (values[owned] !== TRUE) owned = holds(variable + 1);
    if (values[owned] !== TRUE) owned = holds(variable - stride);
    if (values[owned] !== TRUE) owned = holds(variable + stride);
    return values[owned] !== TRUE || assignment.imply(fails(cell), fails(variable), owned);
  }

  /** No island holds `cell`, except perhaps by the variable `spared`. */
  private disown(cell: number, spared: number, cause: Literal): boolean {
    const { starts, owners } = this.layout;
    for (let index = starts[cell]; index < starts[cell + 1]; index++) {
      if (owners[index] !== spared && !this.assignment.imply(fails(owners[index]), cause, ALWAYS)) return false;
    }
    return true;
  }

  /** `cell` touches the cell that an island holds by `owned`, and `variable` says whether it holds this one too. */
  private claimNeighbour(owned: number, cell: number, variable: number): boolean {
    const { assignment } = this;
    const { values } = assignment;
    if (values[holds(cell)] === FALSE) return true;
    if (values[holds(variable)] === FALSE) return assignment.imply(fails(cell), holds(owned), fails(variable));
    if (values[holds(cell)] === TRUE) return assignment.imply(holds(variable), holds(owned), holds(cell));
    return this.disown(cell, variable, holds(owned));
  }

  /** An island holds the neighbour of new land only if it holds the land as well. */
  private shareOwners(land: number, rows: number, cols: number): boolean {
    const { assignment } = this;
    const { values } = assignment;
    const { starts, owners, windows, windowOf, first } = this.layout;
    const neighbour = land + rows * this.stride + cols;
    if (values[holds(neighbour)] === FALSE) return true;
    for (let index = starts[neighbour]; index < starts[neighbour + 1]; index++) {
      const there = owners[index];
      if (values[holds(there)] === FALSE) continue;
      const here = there - rows * windows[windowOf[there - first]].stride - cols;
      if (values[holds(here)] === FALSE) {
        if (!assignment.imply(fails(there), fails(here), holds(land))) return false;
      } else if (values[holds(there)] === TRUE) assignment.imply(holds(here), holds(there), holds(land));
    }
    return true;
  }
}
