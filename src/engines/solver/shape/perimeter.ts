import { type Assignment, FALSE, TRUE, UNASSIGNED } from "../core/assignment.js";
import { lowestBit } from "../core/bitsets.js";
import type { BitBoard } from "../core/board.js";
import type { Budget } from "../core/budget.js";
import { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { fails, holds, type Literal, NEVER } from "../core/literals.js";
import type { Propagator } from "../core/propagator.js";
import type { Layout } from "../islands/layout.js";
import { Box } from "./box.js";
import type { Coast } from "./coast.js";
import { WetEdges } from "./wet-edges.js";

const NO_NOTE = -1;

/**
 * A short sea cannot go round much. Its n cells are connected, so at least n - 1 pairs of them share an edge, and its
 * perimeter is at most 2n + 2. An island's perimeter is at least twice its span. Both arguments follow from these.
 */
export class Perimeter implements Propagator {
  private readonly assignment: Assignment;
  private readonly budget: Budget;
  private readonly boxes: readonly Box[];
  private readonly wetEdges: WetEdges;
  /** What the next deductions rest on, and the note that has them, once there is one: their number, then each. */
  private readonly causes = new IntList();
  private note = NO_NOTE;

  constructor(
    { assignment, budget }: Engine,
    private readonly board: BitBoard,
    private readonly layout: Layout,
    private readonly coast: Coast,
    private readonly seaArea: number,
    private readonly cause: number,
  ) {
    this.assignment = assignment;
    this.budget = budget;
    this.boxes = layout.windows.map((window) => new Box(assignment, board, layout, window));
    this.wetEdges = new WetEdges(assignment, layout, coast);
  }

  propagate(): boolean {
    this.budget.spend(4 * this.board.cells.length + this.boxes.length);
    for (let island = 0; island < this.boxes.length; island++) {
      if (this.boxes[island].measure() && !this.surround(island)) return false;
    }
    return this.shareOut();
  }

  explain(_: Literal, note: number, causes: IntList): void {
    const { items } = this.assignment.notes;
    for (let index = 1; index <= items[note]; index++) causes.push(items[note + index]);
  }

  /**
   * An island that is not coastal has a run of sea on either side in each row and column of its box, and one more
   * beyond each side of the box. A run has two ends, so 2n + 2 >= 4 span + 8.
   */
  private surround(island: number): boolean {
    const box = this.boxes[island];
    const coastal = this.coast.first + island;
    const isCoastal = this.assignment.values[holds(coastal)];
    if (isCoastal === TRUE) return true;
    const mostSpan = (this.seaArea - 3) >> 1;
    this.keepCauses(0);
    box.addSides(this.causes);
    if (box.span > mostSpan) return this.imply(holds(coastal));
    if (isCoastal === FALSE) {
      this.causes.push(coastal);
      this.confine(box, mostSpan);
    }
    return true;
  }

  /**
   * The islands' perimeters are the sea's, less its wet edges, and the board's outline, less the same. So their spans
   * and the wet edges add up to at most n + 1 + width + height. What is left over bounds how far any of them can grow.
   */
  private shareOut(): boolean {
    const { board, boxes, causes, coast, wetEdges } = this;
    this.keepCauses(0);
    let slack = this.seaArea + 1 + board.width + board.height - wetEdges.count(causes);
    for (const box of boxes) {
      if (box.span === 0) continue;
      slack -= box.span;
      box.addCausesOfSpan(causes);
    }
    if (slack < 0) return this.imply(NEVER);
    for (let place = 0; slack < 2 && place < coast.cells.length; place++) {
      const land = holds(coast.cells[place]);
      if (this.assignment.values[land] === UNASSIGNED && wetEdges.costAt(place) > slack) this.imply(land);
    }
    const shared = causes.length;
    for (const box of boxes) {
      if (box.span === 0) continue;
      this.keepCauses(shared);
      box.addSides(causes);
      this.confine(box, box.span + slack);
    }
    return true;
  }

  /** The island holds no cell that would take its span past `mostSpan`. */
  private confine(box: Box, mostSpan: number): void {
    const { first, words, maxArea } = box.window;
    if (mostSpan > maxArea) return;
    const { bits } = this.assignment;
    for (let word = 0; word < words; word++) {
      const at = (first >> 4) + 2 * word;
      for (let open = ~(bits[at] | bits[at + 1]); open !== 0; open &= open - 1) {
        const variable = first + 32 * word + lowestBit(open);
        if (box.spanWith(this.layout.cellAt(variable)) > mostSpan) this.imply(fails(variable));
      }
    }
  }

  private keepCauses(count: number): void {
    this.causes.length = count;
    this.note = NO_NOTE;
  }

  private imply(literal: Literal): boolean {
    const { notes } = this.assignment;
    if (this.note === NO_NOTE) {
      this.note = notes.length;
      notes.push(this.causes.length);
      for (let index = 0; index < this.causes.length; index++) notes.push(this.causes.items[index]);
    }
    return this.assignment.imply(literal, this.cause, this.note);
  }
}
