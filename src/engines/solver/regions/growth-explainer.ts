import type { Assignment } from "../core/assignment.js";
import { dilate, fill, hasBit, lowestBit, MARGIN, pushBits, setToCell } from "../core/bitsets.js";
import type { IntList } from "../core/buffers.js";
import { isPositive, type Literal, not, variableOf } from "../core/literals.js";
import type { Flood } from "./flood.js";
import type { Window } from "./window.js";

const UNLIMITED = 1 << 20;

/**
 * Explains a deduction of Growth by supposing the opposite and flooding again. The region then fails in one of three
 * ways: it holds too many cells, it is shut in with too little room, or it cannot reach a cell that it must hold. The
 * causes are the held cells that use up its area, and the walls: cells it may not hold that are in its way.
 */
export class GrowthExplainer {
  private readonly assignment: Assignment;
  private readonly flood: Flood;
  private readonly walls: Int32Array;
  /** Two sets, for a layer of the flood back from a target and the layer after it. */
  private readonly back: Int32Array;

  constructor(assignment: Assignment, flood: Flood) {
    this.assignment = assignment;
    this.flood = flood;
    this.walls = new Int32Array(flood.held.length);
    this.back = new Int32Array(2 * (flood.held.length + MARGIN));
  }

  /** The flood must be loaded with the region as it was when `literal` was deduced. */
  explain(window: Window, literal: Literal, source: number, causes: IntList): void {
    const { flood, walls } = this;
    if (flood.spare < 0) {
      this.addAllHeld(window, causes);
      return;
    }
    const bit = variableOf(literal) - window.first;
    const isDoomed = literal === not(window.exists);
    const isNeeded = !isDoomed && isPositive(literal);
    if (isNeeded) flood.passable[bit >> 5] &= ~(1 << bit);
    flood.spread(source);

    // A flood that stops before its cells are spent would stop there whatever else the region held.
    const isShutIn = flood.depth < flood.spare;
    const budget = isShutIn ? UNLIMITED : flood.spare;
    if (!isDoomed && !isNeeded) this.findWallsBefore(window, bit, budget);
    else if (isShutIn && flood.areas[flood.depth] < window.minArea) this.findShore(window);
    else {
      const stray = flood.heldOutside(flood.layers, flood.offsetOf(flood.depth));
      this.findWallsBefore(window, stray, budget);
      addHeld(window, stray, causes);
    }
    if (isNeeded) {
      walls[bit >> 5] &= ~(1 << bit);
      causes.push(variableOf(window.exists));
    }
    for (let word = 0; word < window.words; word++) pushBits(walls[word], window.first + 32 * word, causes);
    if (isShutIn) addHeld(window, source, causes);
    else this.addAllHeld(window, causes);
  }

  private addAllHeld(window: Window, causes: IntList): void {
    for (let word = 0; word < window.words; word++) {
      for (let rest = this.flood.held[word]; rest !== 0; rest &= rest - 1) {
        addHeld(window, 32 * word + lowestBit(rest), causes);
      }
    }
  }

  /** A word of the cells that the region can never hold, whatever is decided. They need no mention. */
  private neverHeld({ first }: Window, word: number): number {
    return this.assignment.rootBits[(first >> 4) + 2 * word + 1];
  }

  /** The walls are all around the flood. */
  private findShore(window: Window): void {
    const { flood, walls } = this;
    for (let word = 0; word < window.words; word++) {
      const around = dilate(flood.layers, flood.offsetOf(flood.depth) + word, window.stride);
      walls[word] = around & ~flood.passable[word] & ~this.neverHeld(window, word);
    }
  }

  /**
   * Floods back from the target, and passes through each blocked cell unless the forward flood comes near enough to
   * finish the way within `budget`. Those are the walls, and they are enough: take the first blocked cell on any way
   * within the budget. Either the rest of the way meets a wall, or this flood gets there in time and makes it one.
   */
  private findWallsBefore(window: Window, target: number, budget: number): void {
    const { flood, walls, back } = this;
    const { words, stride } = window;
    for (let word = 0; word < words; word++) walls[word] = 0;
    let layer = MARGIN;
    let next = MARGIN + words;
    setToCell(back, layer, words, target);
    for (let cost = hasBit(flood.held, target) ? 1 : 2, grew = 1; grew !== 0 && cost <= budget; cost++) {
      fill(back, layer, flood.held, words, stride);
      const ahead = flood.offsetOf(Math.min(budget - cost, flood.depth));
      grew = 0;
      for (let word = 0; word < words; word++) {
        const known = back[layer + word] | walls[word] | this.neverHeld(window, word);
        const fresh = dilate(back, layer + word, stride) & ~known;
        const blocked = fresh & ~flood.passable[word];
        const needed = blocked === 0 ? 0 : blocked & dilate(flood.layers, ahead + word, stride);
        walls[word] |= needed;
        back[next + word] = back[layer + word] | (fresh & ~needed);
        grew |= fresh & ~needed;
      }
      const done = layer;
      layer = next;
      next = done;
    }
  }
}

/** A root is no cause: the region holds it whenever it holds anything. */
function addHeld({ first, roots }: Window, bit: number, causes: IntList): void {
  if (!roots.includes(bit)) causes.push(first + bit);
}
