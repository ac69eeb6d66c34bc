import { Agenda, NOTHING_OPEN } from "./agenda.js";
import { Assignment, BY_PROPAGATOR, TRUE, UNASSIGNED } from "./assignment.js";
import { lowestBit } from "./bitsets.js";
import { type Allowance, Budget, TooLarge } from "./budget.js";
import { IntList } from "./buffers.js";
import { Clauses, PERMANENT } from "./clauses.js";
import { Learner } from "./learner.js";
import { ALWAYS, type Literal, NEVER, not, variableOf } from "./literals.js";
import { isListener, type Listener, type Propagator } from "./propagator.js";
import { Reasons } from "./reasons.js";

/** Keeps a thread's memory under 500 MB. */
const MAX_VARIABLES = 2_000_000;
const CONFLICTS_IN_SHORTEST_RUN = 100;

export function requireRoomFor(variableCount: number): void {
  if (variableCount > MAX_VARIABLES) throw new TooLarge();
}

/** A backtracking search over boolean variables that learns a clause from each conflict. It knows nothing of puzzles. */
export class Engine {
  readonly assignment = new Assignment();
  readonly budget = new Budget();
  private readonly propagators: Propagator[] = [];
  /** Those that hear each literal. With few kinds among them, that call stays quick. */
  private readonly listeners: Listener[] = [];
  private readonly clauses = new Clauses(this.assignment);
  private readonly agenda = new Agenda();
  private readonly reasons = new Reasons(this.assignment, this.clauses, this.propagators);
  private readonly learner = new Learner(this.assignment, this.clauses, this.reasons, this.agenda);
  private readonly draft = new IntList();
  /** How much of the trail the clauses and propagators have noticed. */
  private noticed = 0;
  private exhausted = false;

  /** Starts on a new problem. Any later call may throw BudgetSpent. */
  reset(allowance: Allowance): void {
    this.assignment.clear();
    this.clauses.clear();
    this.agenda.clear();
    this.reasons.clear();
    this.budget.start(allowance);
    this.propagators.length = this.listeners.length = this.noticed = 0;
    this.exhausted = false;
  }

  /** Adds a block of variables that starts on a word boundary, and gives the first. Each is false until opened. */
  reserve(count: number): number {
    const first = this.assignment.variableCount;
    requireRoomFor(first + count);
    this.assignment.extend((count + 31) >> 5);
    this.clauses.extend(this.assignment.variableCount);
    this.agenda.extend(this.assignment.variableCount);
    return first;
  }

  /** Leaves a variable for the search to settle. The first decisions are made on `eager` ones. */
  open(variable: number, eager = false): void {
    this.assignment.open(variable);
    this.clauses.open(variable);
    this.agenda.open(variable, eager);
  }

  /** Requires one of up to four literals to be true. With none, there is no solution. */
  require(a = NEVER, b = NEVER, c = NEVER, d = NEVER): void {
    const { items } = this.draft;
    items[0] = a;
    items[1] = b;
    items[2] = c;
    items[3] = d;
    if (!this.clauses.require(items, 0, 4, PERMANENT)) this.exhausted = true;
  }

  requireAny({ items, length }: IntList): void {
    if (!this.clauses.require(items, 0, length, PERMANENT)) this.exhausted = true;
  }

  /** Adds a propagator, cheapest first. `create` gets the cause under which it is to imply what it explains later. */
  install(create: (cause: number) => Propagator): void {
    const propagator = create(BY_PROPAGATOR - this.propagators.length);
    this.propagators.push(propagator);
    if (isListener(propagator)) this.listeners.push(propagator);
  }

  /** Draws the consequences of what has been required so far, so that later clauses which they satisfy are never stored. */
  deduce(): void {
    if (!this.exhausted && !this.propagate()) this.exhaust();
  }

  /** Goes on until every variable has a value, or returns false when no solution is left. */
  findSolution(): boolean {
    if (!this.prepare()) return false;
    for (let run = 0; ; run++) {
      const found = this.search(run, ALWAYS);
      if (found !== undefined) return found;
    }
  }

  /**
   * One run of the search, for a solution in which `assumed` is true: undefined if the run ends with neither a solution
   * nor a proof that none is left. `run` counts the tries at this question. All that it learns holds without the assumption.
   */
  tryFor(assumed: Literal, run: number): boolean | undefined {
    return this.prepare() && this.search(run, assumed);
  }

  /** Takes back every decision. Call it before `prefer`, and before `tryFor` with a new assumption. */
  startOver(): void {
    if (this.assignment.level > 0) this.backjump(0);
  }

  /** Makes a literal its variable's last value, to which odd runs return, and brings its decision forward. */
  prefer(literal: Literal): void {
    if (this.assignment.values[literal] !== UNASSIGNED) return;
    this.agenda.release(literal);
    this.agenda.bump(variableOf(literal));
  }

  private prepare(): boolean {
    const { assignment, agenda } = this;
    if (this.exhausted || (assignment.level === 0 && !this.propagate())) return this.exhaust();
    const { bits } = assignment;
    for (let word = 0; word < assignment.variableCount >> 5; word++) {
      for (let open = ~(bits[2 * word] | bits[2 * word + 1]); open !== 0; open &= open - 1) {
        agenda.offer(32 * word + lowestBit(open));
      }
    }
    return true;
  }

  private search(run: number, assumed: Literal): boolean | undefined {
    const { assignment, agenda } = this;
    let conflictsLeft = CONFLICTS_IN_SHORTEST_RUN * luby(run);
    for (;;) {
      if (!this.propagate()) {
        if (!this.learnFromConflict()) return this.exhaust();
        conflictsLeft--;
      } else if (conflictsLeft <= 0 || this.clauses.isCrowded || this.reasons.isCrowded) {
        this.restart();
        return undefined;
      } else if (assignment.values[assumed] === TRUE) {
        // Claiming cells meets contradictions soonest, and packs sparse charts well. Going back to the last values
        // keeps the solved parts of a large board. Runs take turns, since neither way wins everywhere.
        const literal = agenda.next(assignment, run % 2 === 0);
        if (literal === NOTHING_OPEN) return true;
        assignment.decide(literal);
      } else if (assignment.values[assumed] === UNASSIGNED) assignment.decide(assumed);
      // The assumption is the first decision, so it can be false only for good.
      else return false;
    }
  }

  private exhaust(): false {
    this.exhausted = true;
    return false;
  }

  /** Rules out the solution just found, and no other: its decisions force all the rest of it. */
  excludeSolution(): void {
    const { assignment, draft } = this;
    this.exhausted = assignment.level === 0;
    if (this.exhausted) return;
    draft.length = 0;
    for (let level = assignment.level - 1; level >= 0; level--) {
      draft.push(not(assignment.trail[assignment.sizeAt(level)]));
    }
    this.backjump(assignment.level - 1);
    this.clauses.assert(draft, PERMANENT);
  }

  /** Draws all consequences, always going back to the cheapest rule. Returns false on a conflict. */
  private propagate(): boolean {
    const { assignment, propagators, listeners, clauses } = this;
    for (;;) {
      while (this.noticed < assignment.size) {
        const literal = assignment.trail[this.noticed++];
        this.budget.spend(8);
        if (!clauses.notice(literal)) return false;
        for (let index = 0; index < listeners.length; index++) if (!listeners[index].notice(literal)) return false;
      }
      for (let index = 0; index < propagators.length && this.noticed === assignment.size; index++) {
        if (!propagators[index].propagate()) return false;
      }
      if (this.noticed === assignment.size) return true;
    }
  }

  private learnFromConflict(): boolean {
    const { learner } = this;
    if (this.assignment.level === 0 || !learner.learn()) return false;
    for (const propagator of this.propagators) propagator.forget?.();
    this.backjump(learner.level);
    this.clauses.assert(learner.clause, learner.glue);
    this.agenda.age();
    return true;
  }

  private restart(): void {
    this.backjump(0);
    this.reasons.clear();
    if (this.clauses.isCrowded) this.clauses.thin();
  }

  private backjump(level: number): void {
    const { assignment } = this;
    for (let position = assignment.sizeAt(level); position < assignment.size; position++) {
      this.agenda.release(assignment.trail[position]);
    }
    assignment.undoTo(level);
    this.noticed = assignment.size;
  }
}

/** 1, 1, 2, 1, 1, 2, 4, ... from index 0: mostly short runs, and now and then one twice as long as any before. */
function luby(index: number): number {
  const bits = 32 - Math.clz32(index + 1);
  return index + 2 === 1 << bits ? 1 << (bits - 1) : luby(index + 1 - (1 << (bits - 1)));
}
