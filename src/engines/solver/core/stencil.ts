import { type Assignment, FALSE, TRUE } from "./assignment.js";
import { ALWAYS, type Literal, not, variableOf } from "./literals.js";
import type { Propagator } from "./propagator.js";

/**
 * Clauses of two or three literals that hold at every cell, stored once: writing them out for each cell would take
 * longer than solving an easy chart.
 *
 * The variables from 0 on must lie in planes of one length, with one for each cell. A clause is given for any one cell.
 * Its first literal must deny a variable of that cell, and the others may be a step away. Moved onto the padding, whose
 * variables are false, the clause is then satisfied before any literal beyond the plane is read.
 */
export class Stencil implements Propagator {
  /** By plane and sign of a literal that has become false: what to add to it to get the rest of each of its clauses. */
  private readonly singles: number[][] = [];
  private readonly couples: number[][] = [];

  constructor(
    private readonly assignment: Assignment,
    private readonly planeLength: number,
    planeCount: number,
  ) {
    for (let kind = 0; kind < 2 * planeCount; kind++) {
      this.singles.push([]);
      this.couples.push([]);
    }
  }

  requireEither(a: Literal, b: Literal): void {
    this.singles[this.kindOf(a)].push(b - a);
    this.singles[this.kindOf(b)].push(a - b);
  }

  requireOneOf(a: Literal, b: Literal, c: Literal): void {
    this.couples[this.kindOf(a)].push(b - a, c - a);
    this.couples[this.kindOf(b)].push(a - b, c - b);
    this.couples[this.kindOf(c)].push(a - c, b - c);
  }

  private kindOf(literal: Literal): number {
    return (((variableOf(literal) / this.planeLength) | 0) << 1) | (literal & 1);
  }

  /** Plain unit propagation: when all other literals of a clause are false, the last one holds. */
  notice(literal: Literal): boolean {
    const lost = not(literal);
    const kind = this.kindOf(lost);
    if (kind >= this.singles.length) return true;
    const { assignment } = this;
    const { values } = assignment;
    const singles = this.singles[kind];
    for (let index = 0; index < singles.length; index++) {
      const other = lost + singles[index];
      if (values[other] !== TRUE && !assignment.imply(other, literal, ALWAYS)) return false;
    }
    const couples = this.couples[kind];
    for (let index = 0; index < couples.length; index += 2) {
      const first = lost + couples[index];
      if (values[first] === TRUE) continue;
      const second = lost + couples[index + 1];
      if (values[first] === FALSE) {
        if (!assignment.imply(second, literal, not(first))) return false;
      } else if (values[second] === FALSE) assignment.imply(first, literal, not(second));
    }
    return true;
  }

  propagate(): boolean {
    return true;
  }

  /** Never asked: each deduction names its causes as it is made. */
  explain(): void {}
}
