/** An island that a solution may have. */
export interface IslandPlan {
  /** The clue cells that it holds if it exists: one, or two. No other island plan's clue can be in it. */
  readonly anchor: number;
  readonly partner: number;
  readonly minArea: number;
  readonly maxArea: number;
}

/**
 * An island's own small padded grid (see bitsets.ts), which just covers the cells that it could hold. Bit i of the
 * window is the variable `first + i`: "this island holds that cell". The island exists if it holds its anchor.
 */
export class Window {
  readonly first: number;
  readonly words: number;
  readonly stride: number;
  readonly minArea: number;
  readonly maxArea: number;
  /** Bits of the window. An island with one clue is its own partner. */
  readonly anchor: number;
  readonly partner: number;
  isPending = false;

  constructor(first: number, words: number, stride: number, plan: IslandPlan, anchor: number, partner: number) {
    this.first = first;
    this.words = words;
    this.stride = stride;
    this.minArea = plan.minArea;
    this.maxArea = plan.maxArea;
    this.anchor = anchor;
    this.partner = partner;
  }
}
