import { type Assignment, FALSE, TRUE } from "../core/assignment.js";
import { lowestBit } from "../core/bitsets.js";
import type { Budget } from "../core/budget.js";
import type { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { ALWAYS, fails, holds, type Literal, not } from "../core/literals.js";
import { Flood, NO_BIT } from "./flood.js";
import { GrowthExplainer } from "./growth-explainer.js";
import type { Window } from "./window.js";

/* A note: the size of the trail, and the bit that the flood began at. */
const AS_OF = 0;
const SOURCE = 1;

/** One flood is enough to be right. The others only prune, and a region in many pieces would pay too much for them. */
const MAX_FLOODS = 12;

/** A region is connected and has its area. Each deduction rests on one fact: the region lies within its flood. */
export class Growth {
  private readonly assignment: Assignment;
  private readonly budget: Budget;
  private readonly cause: number;
  private readonly flood: Flood;
  private readonly explainer: GrowthExplainer;
  /** The held cells whose pieces have been flooded from. */
  private readonly flooded: Int32Array;

  constructor({ assignment, budget }: Engine, windows: readonly Window[], cause: number) {
    this.assignment = assignment;
    this.budget = budget;
    this.cause = cause;
    this.flood = new Flood(assignment, windows);
    this.explainer = new GrowthExplainer(assignment, this.flood);
    this.flooded = new Int32Array(this.flood.held.length);
  }

  /** Floods from each piece of the region in turn. */
  propagate(window: Window): boolean {
    const { assignment, flood, flooded } = this;
    for (let word = 0; word < window.words; word++) flooded[word] = 0;
    for (let floods = 0; floods < MAX_FLOODS; floods++) {
      if (assignment.values[window.exists] === FALSE) return this.vanish(window);
      flood.load(window, assignment.size);
      const source = floods === 0 && window.roots.length > 0 ? window.roots[0] : flood.heldOutside(flooded, 0);
      if (source === NO_BIT) break;
      if (!this.growFrom(window, source)) return false;
      if (flood.strays[0] === 0) break;
      for (let word = 0; word < window.words; word++) flooded[word] |= flood.layers[flood.offsetOf(0) + word];
    }
    return true;
  }

  explain(window: Window, literal: Literal, note: number, causes: IntList): void {
    const { items } = this.assignment.notes;
    this.flood.load(window, items[note + AS_OF]);
    this.explainer.explain(window, literal, items[note + SOURCE], causes);
    this.budget.spend(12 * window.words * (this.flood.depth + 4));
  }

  /** A region that does not exist holds nothing. */
  private vanish({ first, words, exists }: Window): boolean {
    const { assignment } = this;
    for (let word = 0; word < words; word++) {
      for (let rest = ~assignment.bits[(first >> 4) + 2 * word + 1]; rest !== 0; rest &= rest - 1) {
        if (!assignment.imply(fails(first + 32 * word + lowestBit(rest)), not(exists), ALWAYS)) return false;
      }
    }
    return true;
  }

  private growFrom(window: Window, source: number): boolean {
    const { assignment, flood, cause } = this;
    const { notes, size } = assignment;
    flood.spread(source);
    const { depth, layers, passable } = flood;
    this.budget.spend(4 * window.words * (depth + 4));
    const note = notes.length;
    notes.push(size);
    notes.push(source);

    // It holds too many cells, or its flood has too few, or misses one that it holds.
    if (flood.spare < 0 || !flood.couldContain(depth, window)) return assignment.imply(not(window.exists), cause, note);

    // It holds no cell beyond its flood. That is so even if it turns out not to exist.
    const reach = flood.offsetOf(depth);
    for (let word = 0; word < window.words; word++) {
      for (let rest = passable[word] & ~layers[reach + word]; rest !== 0; rest &= rest - 1) {
        assignment.imply(fails(window.first + 32 * word + lowestBit(rest)), cause, note);
      }
    }
    if (assignment.values[window.exists] === TRUE) this.takeNeededCells(window, note);
    if (assignment.size === size) notes.length = note;
    return true;
  }

  private takeNeededCells(window: Window, note: number): void {
    const { assignment, flood, cause } = this;
    const { depth, layers, held } = flood;
    // It must outgrow a layer that cannot contain it, and every way out takes a cell of the next layer.
    for (let layer = 1; layer <= depth && !flood.couldContain(layer - 1, window); layer++) {
      if (flood.taken[layer] === 1) assignment.imply(holds(window.first + flood.firstTakenIn(layer)), cause, note);
    }
    // With no room to spare it needs all of its flood.
    if (flood.areas[depth] > window.minArea) return;
    const reach = flood.offsetOf(depth);
    for (let word = 0; word < window.words; word++) {
      for (let rest = layers[reach + word] & ~held[word]; rest !== 0; rest &= rest - 1) {
        assignment.imply(holds(window.first + 32 * word + lowestBit(rest)), cause, note);
      }
    }
  }
}
