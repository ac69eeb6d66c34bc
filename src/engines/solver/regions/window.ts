import type { Literal } from "../core/literals.js";

/**
 * A region is a connected set of cells with a bounded area: an island, or the sea. Its window is a small padded grid
 * of its own (see bitsets.ts) that covers the cells it could hold.
 */
export interface Window {
  /** Bit i of the window is the variable `first + i`: "the region holds this cell". */
  readonly first: number;
  readonly words: number;
  readonly stride: number;
  readonly minArea: number;
  readonly maxArea: number;
  /** Whether the region exists at all. Holding any cell must imply it. */
  readonly exists: Literal;
  /** The bits that the region holds if it exists: its clues. */
  readonly roots: readonly number[];
}
