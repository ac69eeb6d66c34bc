import { type Assignment, BY_CLAUSE, BY_PROPAGATOR, EXPLAINED } from "./assignment.js";
import { IntList } from "./buffers.js";
import type { Clauses } from "./clauses.js";
import { type Literal, variableOf } from "./literals.js";
import type { Propagator } from "./propagator.js";

const MAX_KEPT = 2_000_000;

/** Turns the cause of an assignment into the variables that forced it, and keeps what propagators worked out. */
export class Reasons {
  private readonly assignment: Assignment;
  private readonly clauses: Clauses;
  private readonly propagators: readonly Propagator[];
  /** Each explanation is its length, then its variables. */
  private readonly kept = new IntList();

  constructor(assignment: Assignment, clauses: Clauses, propagators: readonly Propagator[]) {
    this.assignment = assignment;
    this.clauses = clauses;
    this.propagators = propagators;
  }

  /** Call it only with no decision in force. */
  clear(): void {
    this.kept.length = 0;
  }

  get isCrowded(): boolean {
    return this.kept.length > MAX_KEPT;
  }

  /** Adds the variables whose values cannot all stand. */
  ofConflict(out: IntList): void {
    const { literal, cause, detail } = this.assignment.conflict;
    out.push(variableOf(literal));
    if (cause === BY_CLAUSE) this.clauses.markUsed(detail);
    this.add(literal, cause, detail, out);
  }

  /** Adds the variables that forced one that is no decision. */
  of(variable: number, out: IntList): void {
    const { causes, details, trail, positions } = this.assignment;
    const from = out.length;
    this.add(trail[positions[variable]], causes[variable], details[variable], out);
    if (causes[variable] > BY_PROPAGATOR) return;
    causes[variable] = EXPLAINED;
    details[variable] = this.kept.length;
    this.kept.push(out.length - from);
    for (let index = from; index < out.length; index++) this.kept.push(out.items[index]);
  }

  private add(literal: Literal, cause: number, detail: number, out: IntList): void {
    if (cause >= 0) {
      out.push(variableOf(cause));
      out.push(variableOf(detail));
    } else if (cause === BY_CLAUSE) {
      this.clauses.explain(literal, detail, out);
    } else if (cause === EXPLAINED) {
      const { items } = this.kept;
      for (let index = 1; index <= items[detail]; index++) out.push(items[detail + index]);
    } else {
      this.propagators[BY_PROPAGATOR - cause].explain(literal, detail, out);
    }
  }
}
