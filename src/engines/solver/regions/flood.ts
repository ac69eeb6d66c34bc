import type { Assignment } from "../core/assignment.js";
import { countBits, dilate, fill, lowestBit, MARGIN, setToCell } from "../core/bitsets.js";
import type { Window } from "./window.js";

export const NO_BIT = -1;

/**
 * How far a region can grow from one of its cells. Layer d has the cells that it can join to that source by taking at
 * most d cells that it does not hold yet. It has only `spare` such cells to take, so it lies within the last layer.
 */
export class Flood {
  /** The cells that the region holds if it exists. */
  readonly held: Int32Array;
  /** Those, and the cells that it still could hold. */
  readonly passable: Int32Array;
  spare = 0;

  /** Layer d starts at `offsetOf(d)`. The last is `depth`: either `spare`, or the one that nothing more can join. */
  readonly layers: Int32Array;
  depth = 0;
  /* By layer: its number of cells, how many of them are newly taken, and how many held cells it lacks. */
  readonly areas: Int32Array;
  readonly taken: Int32Array;
  readonly strays: Int32Array;

  private readonly assignment: Assignment;
  private heldCount = 0;
  private words = 0;
  private stride = 0;

  /** Has room for any one of `windows`. */
  constructor(assignment: Assignment, windows: readonly Window[]) {
    let words = 0;
    let layers = 0;
    let layerWords = 0;
    for (const window of windows) {
      words = Math.max(words, window.words);
      layers = Math.max(layers, window.maxArea + 1);
      layerWords = Math.max(layerWords, (window.maxArea + 1) * window.words);
    }
    this.assignment = assignment;
    this.held = new Int32Array(words);
    this.passable = new Int32Array(words);
    this.layers = new Int32Array(layerWords + 2 * MARGIN);
    this.areas = new Int32Array(layers);
    this.taken = new Int32Array(layers);
    this.strays = new Int32Array(layers);
  }

  /** Reads the region as it stood when the trail had `asOf` literals. */
  load({ first, words, stride, maxArea, roots }: Window, asOf: number): void {
    const { assignment, held, passable } = this;
    for (let word = 0; word < words; word++) {
      held[word] = assignment.bitsAsOf((first >> 4) + 2 * word, asOf);
      passable[word] = ~assignment.bitsAsOf((first >> 4) + 2 * word + 1, asOf);
    }
    for (let index = 0; index < roots.length; index++) held[roots[index] >> 5] |= 1 << roots[index];
    let heldCount = 0;
    for (let word = 0; word < words; word++) heldCount += countBits(held[word]);
    this.heldCount = heldCount;
    this.spare = maxArea - heldCount;
    this.words = words;
    this.stride = stride;
  }

  offsetOf(layer: number): number {
    return MARGIN + layer * this.words;
  }

  spread(source: number): void {
    const { layers, held, passable, words, stride, spare } = this;
    let layer = MARGIN;
    setToCell(layers, layer, words, source);
    let area = 1 + (this.heldCount > 1 ? fill(layers, layer, held, words, stride) : 0);
    let strays = this.heldCount - area;
    let depth = 0;
    for (;;) {
      this.areas[depth] = area;
      this.strays[depth] = strays;
      if (depth >= spare) break;
      let taken = 0;
      for (let word = 0; word < words; word++) {
        const bits = layers[layer + word];
        const missing = passable[word] & ~bits;
        const fresh = missing === 0 ? 0 : dilate(layers, layer + word, stride) & missing;
        taken += countBits(fresh);
        layers[layer + words + word] = bits | fresh;
      }
      if (taken === 0) break;
      layer += words;
      const joined = strays > 0 ? fill(layers, layer, held, words, stride) : 0;
      area += taken + joined;
      strays -= joined;
      this.taken[++depth] = taken;
    }
    this.depth = depth;
  }

  /** Whether a layer is large enough for the region and has all the cells that it holds. */
  couldContain(layer: number, { minArea }: Window): boolean {
    return this.areas[layer] >= minArea && this.strays[layer] === 0;
  }

  /** A held cell outside the set at offset `set`, or NO_BIT. */
  heldOutside(sets: Int32Array, set: number): number {
    for (let word = 0; word < this.words; word++) {
      const outside = this.held[word] & ~sets[set + word];
      if (outside !== 0) return 32 * word + lowestBit(outside);
    }
    return NO_BIT;
  }

  /** The first cell newly taken in a layer after layer 0. */
  firstTakenIn(layer: number): number {
    const offset = this.offsetOf(layer);
    for (let word = 0; ; word++) {
      const taken = this.layers[offset + word] & ~this.layers[offset + word - this.words] & ~this.held[word];
      if (taken !== 0) return 32 * word + lowestBit(taken);
    }
  }
}
