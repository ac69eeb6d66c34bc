import type { GraderBoard } from "./board.js";
import type { FamilyBoard, FindingSink, Technique, TrialContext } from "./reasoning.js";
import { CellSet, cellArray } from "./scratch.js";

/** One cell that a technique settles. Findings of one technique with the same anchor make one step. */
export interface Finding {
  readonly cell: number;
  readonly state: number;
  readonly technique: Technique;
  readonly anchor: number;
}

/** What one round finds in one frozen position. The first technique to report a cell gets the credit for it. */
export class Findings implements FindingSink {
  /** A finding that contradicts an earlier one of the round. */
  clash: Finding | undefined;
  private readonly settled = new CellSet();
  private readonly states = cellArray();
  private readonly anchors = cellArray();
  private readonly credits: Technique[] = [];
  private technique!: Technique;
  private onlyAnchor: number | undefined;

  get count(): number {
    return this.settled.count;
  }

  clear(): void {
    this.settled.clear();
    this.clash = undefined;
  }

  collect(technique: Technique, board: FamilyBoard, context?: TrialContext, onlyAnchor?: number): void {
    this.technique = technique;
    this.onlyAnchor = onlyAnchor;
    technique.find(board, this, context);
  }

  add(cell: number, state: number, anchor: number): void {
    if (this.onlyAnchor !== undefined && anchor !== this.onlyAnchor) return;
    if (this.settled.add(cell)) {
      this.states[cell] = state;
      this.anchors[cell] = anchor;
      this.credits[this.settled.count - 1] = this.technique;
    } else if (this.states[cell] !== state) {
      this.clash ??= { cell, state, technique: this.technique, anchor };
    }
  }

  addAround(board: GraderBoard, root: number, state: number): void {
    for (let exit = board.exits[root]; exit !== 0; exit = board.nextExit[exit]) this.add(exit >> 2, state, root);
  }

  cellAt(index: number): number {
    return this.settled.cells[index];
  }

  anchorFor(cell: number): number {
    return this.anchors[cell];
  }

  creditFor(cell: number): Technique {
    return this.credits[this.settled.placeOf(cell)];
  }

  creditAt(index: number): Technique {
    return this.credits[index];
  }

  allCredits(): Technique[] {
    return this.credits.slice(0, this.count);
  }

  list(): Finding[] {
    return this.settled.toArray().map((cell, index) => ({
      cell,
      state: this.states[cell],
      technique: this.credits[index],
      anchor: this.anchors[cell],
    }));
  }

  /** Adds each cell to `marks`, followed by its state. */
  appendTo(marks: number[]): void {
    const { cells, count } = this.settled;
    for (let index = 0; index < count; index++) marks.push(cells[index], this.states[cells[index]]);
  }

  applyTo(board: GraderBoard): void {
    const { cells, count } = this.settled;
    for (let index = 0; index < count; index++) board.settle(cells[index], this.states[cells[index]]);
    board.survey();
  }
}
