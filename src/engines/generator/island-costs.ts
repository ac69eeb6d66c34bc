import { LAND_CELL } from "../../model/cell-state.js";
import type { IslandLimits } from "./design.js";
import type { Frame } from "./frame.js";
import type { Sketch } from "./sketch.js";
import type { Survey } from "./survey.js";

export const FAULT = 4;
// Every island has a price besides its faults, or pools would be filled with crowds of tiny ones.
const ISLAND = 2;
const LONE_CELL = 2;

/** What the islands of a sketch cost the mender. It takes back most changes, so an island's cost is kept until one stays. */
export class IslandCosts {
  // By cell, as of the last time that its island was noted.
  private readonly notes: Int32Array;
  private readonly costs: Int32Array;
  private readonly isFaulty: Uint8Array;
  private lastNote = 0;
  private lastForgotten = 0;

  constructor(
    private readonly frame: Frame,
    private readonly limits: IslandLimits,
    private readonly survey: Survey,
  ) {
    this.notes = new Int32Array(frame.board.length);
    this.costs = new Int32Array(frame.board.length);
    this.isFaulty = new Uint8Array(frame.board.length);
  }

  forget(): void {
    this.lastForgotten = this.lastNote;
  }

  /** Notes the islands in and beside a cell that has been flipped for good. */
  update(sketch: Sketch, flipped: number): void {
    const { survey } = this;
    survey.begin();
    if (survey.measure(sketch, flipped)) this.noteMeasured(sketch);
    else for (const side of sketch.board.sides) if (survey.measure(sketch, flipped + side)) this.noteMeasured(sketch);
  }

  /** Whether the island at a land cell has a fault. */
  hasFault(sketch: Sketch, cell: number): boolean {
    this.noteAt(sketch, cell);
    return this.isFaulty[cell] === 1;
  }

  /** The cost of the islands in and beside a cell, in a sketch that has no change on trial. */
  recall(sketch: Sketch, cell: number): number {
    const { costs } = this;
    if (this.noteAt(sketch, cell) !== 0) return costs[cell];
    const { stride } = sketch.board;
    const up = this.noteAt(sketch, cell - stride);
    const right = this.noteAt(sketch, cell + 1);
    const down = this.noteAt(sketch, cell + stride);
    const left = this.noteAt(sketch, cell - 1);
    let cost = up === 0 ? 0 : costs[cell - stride];
    if (right !== 0 && right !== up) cost += costs[cell + 1];
    if (down !== 0 && down !== up && down !== right) cost += costs[cell + stride];
    if (left !== 0 && left !== up && left !== right && left !== down) cost += costs[cell - 1];
    return cost;
  }

  /** The same, measured afresh, less the islands that the survey has measured since it began. */
  measure(sketch: Sketch, cell: number): number {
    const { sides } = sketch.board;
    if (sketch.terrain[cell] === LAND_CELL) return this.measureIsland(sketch, cell);
    let cost = 0;
    for (let side = 0; side < 4; side++) cost += this.measureIsland(sketch, cell + sides[side]);
    return cost;
  }

  private measureIsland(sketch: Sketch, cell: number): number {
    return this.survey.measure(sketch, cell) ? costOf(this.faultsOfMeasured(sketch), this.survey.size) : 0;
  }

  /** A number that only the cells of one island share, or 0 if the cell is not land. */
  private noteAt(sketch: Sketch, cell: number): number {
    if (sketch.terrain[cell] !== LAND_CELL) return 0;
    if (this.notes[cell] <= this.lastForgotten) this.update(sketch, cell);
    return this.notes[cell];
  }

  private noteMeasured(sketch: Sketch): void {
    const { cells, size } = this.survey;
    const faults = this.faultsOfMeasured(sketch);
    const note = ++this.lastNote;
    for (let index = 0; index < size; index++) {
      this.notes[cells[index]] = note;
      this.costs[cells[index]] = costOf(faults, size);
      this.isFaulty[cells[index]] = faults > 0 ? 1 : 0;
    }
  }

  private faultsOfMeasured(sketch: Sketch): number {
    const { survey, limits } = this;
    const misfit = this.frame.design.misfit(survey, sketch);
    if (survey.size > limits.max) return misfit + survey.size - limits.max;
    return survey.size < limits.min ? Math.max(misfit, 1) : misfit;
  }
}

function costOf(faults: number, size: number): number {
  return FAULT * faults + ISLAND + (size === 1 ? LONE_CELL : 0);
}
