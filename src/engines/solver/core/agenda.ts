import { type Assignment, UNASSIGNED } from "./assignment.js";
import { withRoom } from "./buffers.js";
import { holds, type Literal, variableOf } from "./literals.js";

const DECAY = 0.92;
const RESCALE_ABOVE = 1e100;
const ABSENT = -1;

export const NOTHING_OPEN = -1;

/** Puts eager variables ahead of the rest until the first conflict. */
const HEAD_START = 1e-9;

/** Chooses what to decide next: the open variable that was most active in recent conflicts. */
export class Agenda {
  private activities = new Float64Array(0);
  private signs = new Int8Array(0);
  /** A binary heap of variables, the most active on top, and each variable's place in it. */
  private heap = new Int32Array(0);
  private places = new Int32Array(0);
  private size = 0;
  private increment = 1;

  clear(): void {
    this.size = 0;
    this.increment = 1;
  }

  extend(variableCount: number): void {
    this.activities = withRoom(this.activities, variableCount);
    this.signs = withRoom(this.signs, variableCount);
    this.heap = withRoom(this.heap, variableCount);
    this.places = withRoom(this.places, variableCount);
  }

  open(variable: number, eager: boolean): void {
    this.activities[variable] = eager ? HEAD_START : 0;
    this.signs[variable] = 0;
    this.places[variable] = ABSENT;
  }

  /** Puts an open variable on the agenda. */
  offer(variable: number): void {
    if (this.places[variable] === ABSENT) this.rise(variable, this.size++);
  }

  /** Takes back a literal that is being undone. */
  release(literal: Literal): void {
    this.signs[variableOf(literal)] = literal & 1;
    this.offer(variableOf(literal));
  }

  bump(variable: number): void {
    this.activities[variable] += this.increment;
    if (this.places[variable] !== ABSENT) this.rise(variable, this.places[variable]);
  }

  /** Makes all earlier conflicts count for less than the next. */
  age(): void {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    for (let variable = 0; variable < this.activities.length; variable++) this.activities[variable] /= RESCALE_ABOVE;
    this.increment /= RESCALE_ABOVE;
  }

  /** A bold decision makes its variable true. Any other gives it the value that it last had. */
  next({ values }: Assignment, bold: boolean): Literal {
    while (this.size > 0) {
      const variable = this.heap[0];
      this.places[variable] = ABSENT;
      if (--this.size > 0) this.sink(this.heap[this.size]);
      if (values[holds(variable)] === UNASSIGNED) return holds(variable) | (bold ? 0 : this.signs[variable]);
    }
    return NOTHING_OPEN;
  }

  private rise(variable: number, from: number): void {
    const { heap, places, activities } = this;
    let place = from;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1];
      if (activities[parent] >= activities[variable]) break;
      heap[place] = parent;
      places[parent] = place;
      place = (place - 1) >> 1;
    }
    heap[place] = variable;
    places[variable] = place;
  }

  private sink(variable: number): void {
    const { heap, places, activities, size } = this;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && activities[heap[child + 1]] > activities[heap[child]]) child++;
      if (activities[heap[child]] <= activities[variable]) break;
      heap[place] = heap[child];
      places[heap[child]] = place;
      place = child;
    }
    heap[place] = variable;
    places[variable] = place;
  }
}
