import { countBits, dilate, fill, lowestBit, MARGIN, setToCell } from "../bitsets.js";
import type { Assignment } from "../core/assignment.js";
import type { Window } from "./window.js";

export const NO_BIT = -1;

/**
 * How far an island can grow from one of its cells. Layer d has the cells that it can join to that source by taking at
 * most d cells that it does not hold yet. The island has only `spare` such cells to take, so it lies within that layer.
 */
export class Flood {
  /** The cells that the island holds if it exists. */
  readonly held: Int32Array;
  /** Those, and the cells that it still could hold. */
  readonly passable: Int32Array;
  heldCount = 0;
  spare = 0;

  /** Layer d starts at `offsetOf(d)`. The last is `depth`: either `spare`, or the one that nothing more can join. */
  readonly layers: Int32Array;
  depth = 0;
  /** By layer: its number of cells, how many of them are newly taken, and how many held cells it lacks. */
  readonly areas: Int32Array;
  readonly taken: Int32Array;
  readonly strays: Int32Array;

  private words = 0;
  private stride = 0;

  constructor(windows: readonly Window[]) {
    let [words, layers, layerWords] = [0, 0, 0];
    for (const window of windows) {
      words = Math.max(words, window.words);
      layers = Math.max(layers, window.maxArea + 1);
      layerWords = Math.max(layerWords, (window.maxArea + 1) * window.words);
    }
    this.held = new Int32Array(words);
    this.passable = new Int32Array(words);
    this.layers = new Int32Array(layerWords + 2 * MARGIN);
    this.areas = new Int32Array(layers);
    this.taken = new Int32Array(layers);
    this.strays = new Int32Array(layers);
  }

  /** Reads the island as it stood when the trail had `asOf` literals. */
  load(assignment: Assignment, window: Window, asOf: number): void {
    const { held, passable } = this;
    const { words, anchor, partner } = window;
    const base = window.first >> 4;
    const isNow = asOf === assignment.size;
    for (let word = 0; word < words; word++) {
      held[word] = isNow ? assignment.bits[base + 2 * word] : assignment.bitsAsOf(base + 2 * word, asOf);
      passable[word] = ~(isNow ? assignment.bits[base + 2 * word + 1] : assignment.bitsAsOf(base + 2 * word + 1, asOf));
    }
    held[anchor >> 5] |= 1 << anchor;
    held[partner >> 5] |= 1 << partner;
    this.heldCount = 0;
    for (let word = 0; word < words; word++) this.heldCount += countBits(held[word]);
    this.spare = window.maxArea - this.heldCount;
    this.words = words;
    this.stride = window.stride;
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
      for (let word = layer; word < layer + words; word++) {
        const grown = dilate(layers, word, stride) & passable[word - layer];
        taken += countBits(grown ^ layers[word]);
        layers[word + words] = grown;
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

  /** A held cell outside a layer, or NO_BIT. */
  strayOutside(layer: number): number {
    const offset = this.offsetOf(layer);
    for (let word = 0; word < this.words; word++) {
      const outside = this.held[word] & ~this.layers[offset + word];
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
