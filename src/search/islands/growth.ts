import { dilate, fill, lowestBit, MARGIN, pushBits, setToCell } from "../bitsets.js";
import { type Assignment, FALSE, TRUE } from "../core/assignment.js";
import type { Budget } from "../core/budget.js";
import type { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { ALWAYS, fails, holds, isPositive, type Literal, variableOf } from "../core/literals.js";
import { Flood, NO_BIT } from "./flood.js";
import type { Window } from "./window.js";

/* A note: the size of the trail, and the bit that the flood began at. */
const AS_OF = 0;
const SOURCE = 1;

const MAX_SOURCES = 4;

/** An island is connected and has its area. */
export class Growth {
  private readonly assignment: Assignment;
  private readonly budget: Budget;
  private readonly cause: number;
  private readonly flood: Flood;
  private readonly visited: Int32Array;
  private readonly back: Int32Array;
  private readonly walls: Int32Array;

  constructor({ assignment, budget }: Engine, windows: readonly Window[], cause: number) {
    this.assignment = assignment;
    this.budget = budget;
    this.cause = cause;
    this.flood = new Flood(windows);
    const words = this.flood.held.length;
    this.visited = new Int32Array(words);
    this.walls = new Int32Array(words);
    this.back = new Int32Array(2 * words + 2 * MARGIN);
  }

  propagate(window: Window): boolean {
    const { assignment, flood, visited } = this;
    const { words, first, anchor } = window;
    if (assignment.values[holds(first + anchor)] === FALSE) return this.vanish(window);
    for (let word = 0; word < words; word++) visited[word] = 0;
    let source = anchor;
    for (let round = 0; round < MAX_SOURCES && source !== NO_BIT; round++) {
      if (!this.growFrom(window, source)) return false;
      if (flood.strays[0] === 0 || assignment.values[holds(first + anchor)] === FALSE) break;
      source = NO_BIT;
      for (let word = 0; word < words; word++) {
        visited[word] |= flood.layers[MARGIN + word];
        const rest = flood.held[word] & ~visited[word];
        if (rest !== 0 && source === NO_BIT) source = 32 * word + lowestBit(rest);
      }
    }
    return true;
  }

  /** An island that does not exist holds nothing. */
  private vanish({ first, words, anchor }: Window): boolean {
    const { assignment } = this;
    for (let word = 0; word < words; word++) {
      for (let rest = ~assignment.bits[(first >> 4) + 2 * word + 1]; rest !== 0; rest &= rest - 1) {
        if (!assignment.imply(fails(first + 32 * word + lowestBit(rest)), fails(first + anchor), ALWAYS)) return false;
      }
    }
    return true;
  }

  private growFrom(window: Window, source: number): boolean {
    const { assignment, flood, cause } = this;
    const { first, words, minArea } = window;
    const { notes, size } = assignment;
    flood.load(assignment, window, size);
    flood.spread(source);
    const { depth, layers, areas, strays } = flood;
    this.budget.spend(4 * words * (depth + 4));
    const note = notes.length;
    notes.push(size);
    notes.push(source);

    if (flood.spare < 0 || areas[depth] < minArea || strays[depth] > 0) {
      return assignment.imply(fails(first + window.anchor), cause, note);
    }
    const reach = flood.offsetOf(depth);
    for (let word = 0; word < words; word++) {
      for (let rest = flood.passable[word] & ~layers[reach + word]; rest !== 0; rest &= rest - 1) {
        assignment.imply(fails(first + 32 * word + lowestBit(rest)), cause, note);
      }
    }
    if (assignment.values[holds(first + window.anchor)] === TRUE) {
      for (let layer = 1; layer <= depth && (areas[layer - 1] < minArea || strays[layer - 1] > 0); layer++) {
        if (flood.taken[layer] === 1) assignment.imply(holds(first + flood.firstTakenIn(layer)), cause, note);
      }
      if (areas[depth] === minArea) {
        for (let word = 0; word < words; word++) {
          for (let rest = layers[reach + word] & ~flood.held[word]; rest !== 0; rest &= rest - 1) {
            assignment.imply(holds(first + 32 * word + lowestBit(rest)), cause, note);
          }
        }
      }
    }
    if (assignment.size === size) notes.length = note;
    return true;
  }

  explain(window: Window, literal: Literal, note: number, causes: IntList): void {
    const { assignment, flood } = this;
    const { first, anchor, words } = window;
    const source = assignment.notes.items[note + SOURCE];
    const bit = variableOf(literal) - first;
    flood.load(assignment, window, assignment.notes.items[note + AS_OF]);
    if (flood.spare < 0) return this.addHeld(window, causes);
    if (isPositive(literal)) flood.passable[bit >> 5] &= ~(1 << bit);
    flood.spread(source);
    this.budget.spend(12 * words * (flood.depth + 4));

    const isShut = flood.depth < flood.spare;
    const isShortfall = isPositive(literal) || bit === anchor;
    if (isShortfall && flood.areas[flood.depth] < window.minArea && (isShut || flood.strays[flood.depth] === 0)) {
      this.findShore(window, isShut ? flood.depth : flood.depth - 1);
    } else {
      const target = isShortfall ? flood.strayOutside(flood.depth) : bit;
      if (isShut) flood.spare = 1 << 20;
      this.findWallsBefore(window, target);
      if (isShortfall) this.addCause(window, target, causes);
    }
    if (isPositive(literal)) {
      this.walls[bit >> 5] &= ~(1 << bit);
      causes.push(first + anchor);
    }
    for (let word = 0; word < words; word++) pushBits(this.walls[word], first + 32 * word, causes);
    if (isShut) this.addCause(window, source, causes);
    else this.addHeld(window, causes);
  }

  private addCause({ first, anchor, partner }: Window, bit: number, causes: IntList): void {
    if (bit !== anchor && bit !== partner) causes.push(first + bit);
  }

  private addHeld(window: Window, causes: IntList): void {
    for (let word = 0; word < window.words; word++) {
      for (let rest = this.flood.held[word]; rest !== 0; rest &= rest - 1) {
        this.addCause(window, 32 * word + lowestBit(rest), causes);
      }
    }
  }

  private findShore({ first, words, stride }: Window, layer: number): void {
    const { flood, walls } = this;
    const { rootBits } = this.assignment;
    for (let word = 0; word < words; word++) {
      const blocked = ~flood.passable[word] & ~rootBits[(first >> 4) + 2 * word + 1];
      walls[word] = layer < 0 ? 0 : blocked & dilate(flood.layers, flood.offsetOf(layer) + word, stride);
    }
  }

  private findWallsBefore({ first, words, stride }: Window, target: number): void {
    const { flood, walls, back } = this;
    const { rootBits } = this.assignment;
    for (let word = 0; word < words; word++) walls[word] = 0;
    let from = MARGIN;
    let to = MARGIN + words;
    setToCell(back, from, words, target);
    let cost = (flood.held[target >> 5] >>> target) & 1 ? 0 : 1;
    for (let grew = 1; grew !== 0 && ++cost <= flood.spare; ) {
      fill(back, from, flood.held, words, stride);
      const ahead = flood.offsetOf(Math.min(flood.spare - cost, flood.depth));
      grew = 0;
      for (let word = 0; word < words; word++) {
        const known = back[from + word] | walls[word] | rootBits[(first >> 4) + 2 * word + 1];
        const fresh = dilate(back, from + word, stride) & ~known;
        const blocked = fresh & ~flood.passable[word];
        const needed = blocked === 0 ? 0 : blocked & dilate(flood.layers, ahead + word, stride);
        walls[word] |= needed;
        back[to + word] = back[from + word] | (fresh & ~needed);
        grew |= fresh & ~needed;
      }
      [from, to] = [to, from];
    }
  }
}
