import type { Assignment } from "../core/assignment.js";
import { dilate, fill, lowestBit, MARGIN, pushBits, setToCell } from "../core/bitsets.js";
import type { BitBoard } from "../core/board.js";
import type { Budget } from "../core/budget.js";
import type { IntList } from "../core/buffers.js";
import type { Engine } from "../core/engine.js";
import { fails, holds, isPositive, type Literal, variableOf } from "../core/literals.js";
import type { Propagator } from "../core/propagator.js";
import type { CutFinder } from "./cuts.js";

/* A note: the size of the trail, the sea cell that the search began at, and a cell on the far side of the barrier. */
const AS_OF = 0;
const ORIGIN = 1;
const BEYOND = 2;

const NO_CELL = -1;

/** The sea is one body. Taking any sea cell as the origin, all the rest must have a way to it that avoids land. */
export class OneSea implements Propagator {
  private readonly assignment: Assignment;
  private readonly budget: Budget;
  private readonly board: BitBoard;
  private readonly cause: number;
  private readonly finder: CutFinder;
  private readonly maybeSea: Int32Array;
  private readonly sea: Int32Array;
  private readonly sides: Int32Array;
  /** The board's bits when they last left nothing to deduce. */
  private readonly quiet: Int32Array;

  constructor({ assignment, budget }: Engine, finder: CutFinder, cause: number) {
    const { board } = finder;
    this.assignment = assignment;
    this.budget = budget;
    this.board = board;
    this.cause = cause;
    this.finder = finder;
    this.maybeSea = new Int32Array(board.words);
    this.sea = new Int32Array(board.words);
    this.sides = new Int32Array(2 * (board.words + MARGIN));
    this.quiet = new Int32Array(2 * board.words);
  }

  propagate(): boolean {
    const { assignment, board, finder, quiet, maybeSea, sea } = this;
    const { bits } = assignment;
    let changes = 0;
    let origin = NO_CELL;
    for (let word = 0; word < board.words; word++) {
      changes |= (bits[2 * word] ^ quiet[2 * word]) | (bits[2 * word + 1] ^ quiet[2 * word + 1]);
      maybeSea[word] = board.mask[word] & ~bits[2 * word];
      sea[word] = board.mask[word] & bits[2 * word + 1];
      if (origin === NO_CELL && sea[word] !== 0) origin = 32 * word + lowestBit(sea[word]);
    }
    if (changes === 0 || origin === NO_CELL) return true;
    this.budget.spend(4 * board.cells.length);
    finder.search(origin, maybeSea, sea);

    if (!this.applyFindings(origin)) return false;
    for (let word = 0; word < quiet.length; word++) quiet[word] = bits[word];
    return true;
  }

  private applyFindings(origin: number): boolean {
    const { maybeSea: unreached, finder } = this;
    const asOf = this.assignment.size;
    // Sea that the origin cannot reach would be a second body.
    for (let word = 0; word < unreached.length; word++) {
      for (let rest = unreached[word]; rest !== 0; rest &= rest - 1) {
        const cell = 32 * word + lowestBit(rest);
        if (!this.imply(holds(cell), asOf, origin, cell)) return false;
      }
    }
    // Land on a cut would part the sea beyond it from the origin.
    const { items, length } = finder.cuts;
    for (let cut = 0; cut < length; cut += 2) this.imply(fails(items[cut]), asOf, origin, items[cut + 1]);
    return true;
  }

  private imply(literal: Literal, asOf: number, origin: number, beyond: number): boolean {
    const { notes } = this.assignment;
    const note = notes.length;
    notes.push(asOf);
    notes.push(origin);
    notes.push(beyond);
    return this.assignment.imply(literal, this.cause, note);
  }

  /** The causes are a barrier of land with no cell to spare, and a sea cell on each side of it. */
  explain(literal: Literal, note: number, causes: IntList): void {
    const { assignment, sides, maybeSea } = this;
    const { words, stride, mask } = this.board;
    const { items } = assignment.notes;
    const asOf = items[note + AS_OF];
    const cell = variableOf(literal);
    const far = MARGIN;
    const near = MARGIN + words;
    this.budget.spend(100 * words);

    for (let word = 0; word < words; word++) maybeSea[word] = mask[word] & ~assignment.bitsAsOf(2 * word, asOf);
    if (!isPositive(literal)) maybeSea[cell >> 5] &= ~(1 << cell);
    setToCell(sides, far, words, items[note + BEYOND]);
    fill(sides, far, maybeSea, words, stride);

    // Of the far side's shore, only the part that faces the origin is needed. Land that rests on no decision is free.
    for (let word = 0; word < words; word++) {
      maybeSea[word] = mask[word] & ~assignment.rootBits[2 * word] & ~dilate(sides, far + word, stride);
    }
    setToCell(sides, near, words, items[note + ORIGIN]);
    fill(sides, near, maybeSea, words, stride);
    for (let word = 0; word < words; word++) {
      const between = dilate(sides, far + word, stride) & dilate(sides, near + word, stride) & mask[word];
      const barrier = between & ~assignment.rootBits[2 * word] & ~(word === cell >> 5 ? 1 << cell : 0);
      pushBits(barrier, 32 * word, causes);
    }
    this.addEarliestSea(near, causes);
    if (!isPositive(literal)) this.addEarliestSea(far, causes);
  }

  /** Any sea cell of a side will do, and the earliest makes the most general clause. */
  private addEarliestSea(side: number, causes: IntList): void {
    const { bits, rootBits, positions } = this.assignment;
    let earliest = NO_CELL;
    for (let word = 0; word < this.board.words; word++) {
      if ((this.sides[side + word] & rootBits[2 * word + 1]) !== 0) return;
      for (let rest = this.sides[side + word] & bits[2 * word + 1]; rest !== 0; rest &= rest - 1) {
        const cell = 32 * word + lowestBit(rest);
        if (earliest === NO_CELL || positions[cell] < positions[earliest]) earliest = cell;
      }
    }
    causes.push(earliest);
  }
}
