import type { Agenda } from "./agenda.js";
import { type Assignment, BY_CLAUSE, DECISION } from "./assignment.js";
import { IntList, withRoom } from "./buffers.js";
import type { Clauses } from "./clauses.js";
import { not, variableOf } from "./literals.js";
import type { Reasons } from "./reasons.js";

const UNSEEN = 0;
/** In the clause, or forced by variables that are. */
const COVERED = 1;
const NOT_COVERED = 2;

const MAX_COVER_DEPTH = 24;

/**
 * Learns a clause from a conflict. It replaces the latest variable of the conflict by the variables that forced it
 * until one is left from the conflict's decision level. Each step is a resolution, so the clause holds in every solution.
 */
export class Learner {
  /** The clause: first the literal that it forces, then the latest of the others. */
  readonly clause = new IntList();
  /** The decision level at which the clause forces its first literal. */
  level = 0;
  /** How many decision levels the clause spans. */
  glue = 0;

  private readonly assignment: Assignment;
  private readonly clauses: Clauses;
  private readonly reasons: Reasons;
  private readonly agenda: Agenda;
  private marks = new Int8Array(0);
  private readonly marked = new IntList();
  private readonly causes = new IntList();
  /** By level: the earliest trail position among the clause's literals, plus one, or 0 if it has none there. */
  private earliest = new Int32Array(0);

  constructor(assignment: Assignment, clauses: Clauses, reasons: Reasons, agenda: Agenda) {
    this.assignment = assignment;
    this.clauses = clauses;
    this.reasons = reasons;
    this.agenda = agenda;
  }

  /** Returns false if the conflict rests on no decision. */
  learn(): boolean {
    this.unmark();
    this.marks = withRoom(this.marks, this.assignment.variableCount);
    this.earliest = withRoom(this.earliest, this.assignment.level + 1);
    this.earliest.fill(0, 0, this.assignment.level + 1);
    if (!this.resolve()) return false;
    this.shorten();
    this.measure();
    return true;
  }

  private unmark(): void {
    while (this.marked.length > 0) this.marks[this.marked.pop()] = UNSEEN;
  }

  private mark(variable: number, mark: number): void {
    this.marks[variable] = mark;
    this.marked.push(variable);
  }

  private resolve(): boolean {
    const { assignment, causes, clause, marks } = this;
    const { levels, trail, positions } = assignment;
    causes.length = 0;
    this.reasons.ofConflict(causes);
    // An explanation made late may show that the conflict was there before the last decision.
    let level = 0;
    for (let index = 0; index < causes.length; index++) level = Math.max(level, levels[causes.items[index]]);
    if (level === 0) return false;

    clause.length = 1;
    let pending = 0;
    let position = assignment.sizeAt(level);
    for (;;) {
      while (causes.length > 0) {
        const variable = causes.pop();
        if (marks[variable] !== UNSEEN || levels[variable] === 0) continue;
        this.mark(variable, COVERED);
        this.agenda.bump(variable);
        if (levels[variable] === level) pending++;
        else clause.push(not(trail[positions[variable]]));
      }
      do position--;
      while (marks[variableOf(trail[position])] === UNSEEN);
      if (--pending === 0) break;
      const latest = variableOf(trail[position]);
      if (assignment.causes[latest] === BY_CLAUSE) this.clauses.markUsed(assignment.details[latest]);
      this.reasons.of(latest, causes);
    }
    clause.items[0] = not(trail[position]);
    return true;
  }

  /** Drops each literal that the others force. */
  private shorten(): void {
    const { clause, earliest } = this;
    const { levels, positions } = this.assignment;
    for (let index = 1; index < clause.length; index++) {
      const variable = variableOf(clause.items[index]);
      const first = earliest[levels[variable]];
      if (first === 0 || positions[variable] < first) earliest[levels[variable]] = positions[variable] + 1;
    }
    let kept = 1;
    for (let index = 1; index < clause.length; index++) {
      const literal = clause.items[index];
      if (!this.isForcedByCovered(variableOf(literal), 0)) clause.items[kept++] = literal;
    }
    clause.length = kept;
  }

  private isForcedByCovered(variable: number, depth: number): boolean {
    const { assignment, causes, marks } = this;
    const first = this.earliest[assignment.levels[variable]];
    if (first === 0 || assignment.positions[variable] < first || depth > MAX_COVER_DEPTH) return false;
    if (assignment.causes[variable] === DECISION) return false;
    const from = causes.length;
    this.reasons.of(variable, causes);
    let forced = true;
    while (forced && causes.length > from) {
      const cause = causes.pop();
      if (assignment.levels[cause] === 0) continue;
      if (marks[cause] === UNSEEN) this.mark(cause, this.isForcedByCovered(cause, depth + 1) ? COVERED : NOT_COVERED);
      forced = marks[cause] === COVERED;
    }
    causes.length = from;
    return forced;
  }

  private measure(): void {
    const { items, length } = this.clause;
    this.level = 0;
    this.glue = 1;
    for (let index = 1; index < length; index++) {
      const literal = items[index];
      const level = this.assignment.levels[variableOf(literal)];
      if (this.earliest[level] !== 0) this.glue++;
      this.earliest[level] = 0;
      if (level <= this.level) continue;
      this.level = level;
      items[index] = items[1];
      items[1] = literal;
    }
  }
}
