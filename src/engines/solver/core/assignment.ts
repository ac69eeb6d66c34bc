import { IntList, withRoom } from "./buffers.js";
import { fails, holds, type Literal, not, variableOf } from "./literals.js";

/*
 * Why a literal was assigned is a pair of integers, a cause and a detail. A cause of 0 or more is a true literal, and
 * the detail is a second one or ALWAYS. The other causes are these:
 */
export const DECISION = -1;
/** The detail is the clause. */
export const BY_CLAUSE = -2;
/** The detail is the place of an explanation that learning has already asked for. */
export const EXPLAINED = -3;
/** The cause for the first propagator; later ones count down from here. The detail is the offset of its note. */
export const BY_PROPAGATOR = -4;

export const TRUE = 1;
export const UNASSIGNED = 0;
export const FALSE = -1;

/** The values of the variables, the order and reasons of their assignment, and the means to undo it. */
export class Assignment {
  /** By literal: TRUE, UNASSIGNED or FALSE. */
  values = new Int8Array(0);
  /** The same as bitsets. Word 2w has the true variables from 32w on, and word 2w + 1 the false ones. */
  bits = new Int32Array(0);
  /** The part of `bits` that rests on no decision. */
  rootBits = new Int32Array(0);

  levels = new Int32Array(0);
  positions = new Int32Array(0);
  causes = new Int32Array(0);
  details = new Int32Array(0);
  variableCount = 0;

  trail = new Int32Array(0);
  size = 0;
  /** The number of decisions in force. */
  level = 0;
  /** What propagators write down in order to explain themselves later. Undone with the trail. */
  readonly notes = new IntList();
  private readonly trailSizes = new IntList();
  private readonly noteSizes = new IntList();

  /** The false literal that `imply` was last asked to make true, and why. */
  readonly conflict = { literal: 0, cause: 0, detail: 0 };

  clear(): void {
    this.variableCount = this.size = this.level = 0;
    this.notes.length = this.trailSizes.length = this.noteSizes.length = 0;
  }

  /** Adds `words` times 32 variables, all false for good until they are opened. */
  extend(words: number): void {
    const first = this.variableCount;
    const count = first + 32 * words;
    this.variableCount = count;
    if (count > this.levels.length) this.grow(count);
    new Int16Array(this.values.buffer).fill(CLOSED_PAIR, first, count);
    this.levels.fill(0, first, count);
    for (let word = first >> 4; word < count >> 4; word += 2) {
      this.bits[word] = this.rootBits[word] = 0;
      this.bits[word + 1] = this.rootBits[word + 1] = -1;
    }
  }

  private grow(count: number): void {
    this.levels = withRoom(this.levels, count);
    const room = this.levels.length;
    this.values = withRoom(this.values, 2 * room);
    this.bits = withRoom(this.bits, room >> 4);
    this.rootBits = withRoom(this.rootBits, room >> 4);
    this.positions = withRoom(this.positions, room);
    this.causes = withRoom(this.causes, room);
    this.details = withRoom(this.details, room);
    this.trail = withRoom(this.trail, room);
  }

  open(variable: number): void {
    this.values[holds(variable)] = this.values[fails(variable)] = UNASSIGNED;
    const word = wordOf(fails(variable));
    this.bits[word] &= ~(1 << variable);
    this.rootBits[word] &= ~(1 << variable);
  }

  /** Makes a literal true. If it is false, records the conflict and returns false. */
  imply(literal: Literal, cause: number, detail: number): boolean {
    const value = this.values[literal];
    if (value === UNASSIGNED) this.assign(literal, cause, detail);
    else if (value === FALSE) {
      this.conflict.literal = literal;
      this.conflict.cause = cause;
      this.conflict.detail = detail;
      return false;
    }
    return true;
  }

  decide(literal: Literal): void {
    this.trailSizes.push(this.size);
    this.noteSizes.push(this.notes.length);
    this.level++;
    this.assign(literal, DECISION, 0);
  }

  private assign(literal: Literal, cause: number, detail: number): void {
    const variable = variableOf(literal);
    this.values[literal] = TRUE;
    this.values[not(literal)] = FALSE;
    this.bits[wordOf(literal)] |= 1 << variable;
    if (this.level === 0) this.rootBits[wordOf(literal)] |= 1 << variable;
    this.levels[variable] = this.level;
    this.positions[variable] = this.size;
    this.causes[variable] = cause;
    this.details[variable] = detail;
    this.trail[this.size++] = literal;
  }

  /** The size of the trail before the decision that opened level `level + 1`. */
  sizeAt(level: number): number {
    return level < this.level ? this.trailSizes.items[level] : this.size;
  }

  undoTo(level: number): void {
    if (level >= this.level) return;
    const { trail, values, bits } = this;
    const size = this.sizeAt(level);
    for (let position = size; position < this.size; position++) {
      const literal = trail[position];
      values[literal] = values[not(literal)] = UNASSIGNED;
      bits[wordOf(literal)] &= ~(1 << variableOf(literal));
    }
    this.size = size;
    this.notes.length = this.noteSizes.items[level];
    this.level = this.trailSizes.length = this.noteSizes.length = level;
  }

  /** A word of `bits` as it stood when the trail had `size` literals. */
  bitsAsOf(word: number, size: number): number {
    let bits = this.bits[word];
    if (size === this.size) return bits;
    for (let rest = bits & ~this.rootBits[word]; rest !== 0; rest &= rest - 1) {
      const lowest = rest & -rest;
      if (this.positions[((word >> 1) << 5) + 31 - Math.clz32(lowest)] >= size) bits ^= lowest;
    }
    return bits;
  }
}

/** The two values of a false variable as one 16-bit number, so that a single fill can write them. */
const CLOSED_PAIR = new Int16Array(Int8Array.of(FALSE, TRUE).buffer)[0];

function wordOf(literal: Literal): number {
  return ((literal >> 6) << 1) | (literal & 1);
}
