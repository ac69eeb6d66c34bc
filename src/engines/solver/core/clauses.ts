import { type Assignment, BY_CLAUSE, FALSE, TRUE, UNASSIGNED } from "./assignment.js";
import { IntList, withRoom } from "./buffers.js";
import { ALWAYS, fails, holds, type Literal, not } from "./literals.js";

/* A clause is its offset in one list, where a header comes before its literals. */
const SIZE = 0;
/** How many decision levels a learned clause spanned: the fewer, the more useful. 0 for a clause that must stay. */
const GLUE = 1;
/** The number of clauses learned when it last took part in a conflict. */
const LAST_USED = 2;
const HEADER = 3;

export const PERMANENT = 0;
/** Stands for the clause in the watch of a two-literal clause, whose blocker says it all. */
const BINARY = -1;

const FIRST_LEARNED_LIMIT = 2000;
const LEARNED_LIMIT_STEP = 300;
const MAX_LEARNED = 30_000;
const MAX_LEARNED_LITERALS = 4_000_000;
/** For how many conflicts an idle clause of glue 1 keeps its edge over a fresh clause of high glue. */
const GLUE_GRACE = 30_000;

/** The clauses, given and learned, with unit propagation by two watched literals. */
export class Clauses {
  private readonly assignment: Assignment;
  private readonly store = new IntList();
  private readonly draft = new IntList();

  /** For each literal, a run of pairs: a literal that may already satisfy the clause (the blocker), and the clause. */
  private watches = new Int32Array(4096);
  private watchesUsed = 0;
  private starts = new Int32Array(0);
  private ends = new Int32Array(0);
  private limits = new Int32Array(0);

  private learnedEver = 0;
  private learned = 0;
  private learnedLiterals = 0;
  private learnedLimit = 0;

  constructor(assignment: Assignment) {
    this.assignment = assignment;
  }

  clear(): void {
    this.store.length = this.watchesUsed = this.learnedEver = this.learned = this.learnedLiterals = 0;
    this.learnedLimit = FIRST_LEARNED_LIMIT;
  }

  extend(variableCount: number): void {
    this.starts = withRoom(this.starts, 2 * variableCount);
    this.ends = withRoom(this.ends, 2 * variableCount);
    this.limits = withRoom(this.limits, 2 * variableCount);
  }

  open(variable: number): void {
    this.unwatch(holds(variable));
    this.unwatch(fails(variable));
  }

  private unwatch(literal: Literal): void {
    this.starts[literal] = this.ends[literal] = this.limits[literal] = 0;
  }

  /** Adds a clause before any decision, without what the assignment settles. Returns false if nothing satisfies it. */
  require(literals: Int32Array, from: number, to: number, glue: number): boolean {
    const { draft, assignment } = this;
    draft.length = 0;
    for (let index = from; index < to; index++) {
      const value = assignment.values[literals[index]];
      if (value === TRUE) return true;
      if (value === UNASSIGNED) draft.push(literals[index]);
    }
    if (draft.length === 0) return false;
    if (draft.length === 1) return assignment.imply(draft.items[0], ALWAYS, ALWAYS);
    this.add(draft, glue);
    return true;
  }

  /** Adds a clause whose first literal is open and whose others are false, the second the latest, and implies it. */
  assert(literals: IntList, glue: number): void {
    this.learnedEver++;
    if (literals.length === 1) this.assignment.imply(literals.items[0], ALWAYS, ALWAYS);
    else this.assignment.imply(literals.items[0], BY_CLAUSE, this.add(literals, glue));
  }

  private add({ items, length }: IntList, glue: number): number {
    const { store } = this;
    const clause = store.length;
    store.length += HEADER + length;
    if (store.length > store.items.length) store.items = withRoom(store.items, store.length);
    const data = store.items;
    data[clause + SIZE] = length;
    data[clause + GLUE] = glue;
    data[clause + LAST_USED] = this.learnedEver;
    for (let index = 0; index < length; index++) data[clause + HEADER + index] = items[index];
    this.watch(items[0], items[1], length === 2 ? BINARY : clause);
    this.watch(items[1], items[0], length === 2 ? BINARY : clause);
    if (glue !== PERMANENT) {
      this.learned++;
      this.learnedLiterals += length;
    }
    return clause;
  }

  private watch(literal: Literal, blocker: Literal, clause: number): void {
    if (this.ends[literal] === this.limits[literal]) this.moveToLongerRun(literal);
    const end = this.ends[literal];
    this.watches[end] = blocker;
    this.watches[end + 1] = clause;
    this.ends[literal] = end + 2;
  }

  private moveToLongerRun(literal: Literal): void {
    const from = this.starts[literal];
    const length = this.ends[literal] - from;
    const to = this.watchesUsed;
    this.watchesUsed += Math.max(16, 2 * length);
    if (this.watchesUsed > this.watches.length) this.watches = withRoom(this.watches, this.watchesUsed);
    for (let index = 0; index < length; index++) this.watches[to + index] = this.watches[from + index];
    this.starts[literal] = to;
    this.ends[literal] = to + length;
    this.limits[literal] = this.watchesUsed;
  }

  /** Visits the clauses that watch the negation of a newly true literal. Returns false on a conflict. */
  notice(literal: Literal): boolean {
    const lost = not(literal);
    const end = this.ends[lost];
    let kept = this.starts[lost];
    if (kept === end) return true;
    const { assignment } = this;
    const { values } = assignment;
    const data = this.store.items;
    let watches = this.watches;
    let consistent = true;
    for (let next = kept; next < end; next += 2) {
      let blocker = watches[next];
      const clause = watches[next + 1];
      if (values[blocker] !== TRUE && consistent) {
        if (clause === BINARY) consistent = assignment.imply(blocker, literal, ALWAYS);
        else {
          const first = clause + HEADER;
          blocker = data[first] ^ data[first + 1] ^ lost;
          if (values[blocker] !== TRUE) {
            const last = first + data[clause + SIZE];
            let spare = first + 2;
            while (spare < last && values[data[spare]] === FALSE) spare++;
            if (spare < last) {
              data[first] = blocker;
              data[first + 1] = data[spare];
              data[spare] = lost;
              this.watch(data[first + 1], blocker, clause);
              watches = this.watches;
              continue;
            }
            consistent = assignment.imply(blocker, BY_CLAUSE, clause);
          }
        }
      }
      watches[kept++] = blocker;
      watches[kept++] = clause;
    }
    this.ends[lost] = kept;
    return consistent;
  }

  /** Adds the variables of the clause's other literals, which forced this one. */
  explain(literal: Literal, clause: number, causes: IntList): void {
    const data = this.store.items;
    const last = clause + HEADER + data[clause + SIZE];
    for (let index = clause + HEADER; index < last; index++) {
      if (data[index] !== literal) causes.push(data[index] >> 1);
    }
  }

  markUsed(clause: number): void {
    this.store.items[clause + LAST_USED] = this.learnedEver;
  }

  get isCrowded(): boolean {
    return this.learned > this.learnedLimit || this.learnedLiterals > MAX_LEARNED_LITERALS;
  }

  /** Drops the less useful half of the learned clauses. Call it with no decision in force and nothing to propagate. */
  thin(): void {
    const old = this.store.items.slice(0, this.store.length);
    const clauses: number[] = [];
    for (let clause = 0; clause < old.length; clause += HEADER + old[clause + SIZE]) clauses.push(clause);
    const worth = (clause: number): number => old[clause + LAST_USED] + GLUE_GRACE / old[clause + GLUE] ** 2;
    const learned = clauses.filter((clause) => old[clause + GLUE] !== PERMANENT);
    const dropped = new Set(learned.sort((a, b) => worth(a) - worth(b)).slice(0, learned.length >> 1));

    this.store.length = this.watchesUsed = this.learned = this.learnedLiterals = 0;
    for (let variable = 0; variable < this.assignment.variableCount; variable++) this.open(variable);
    for (const clause of clauses) {
      if (dropped.has(clause)) continue;
      const moved = this.store.length;
      this.require(old, clause + HEADER, clause + HEADER + old[clause + SIZE], old[clause + GLUE]);
      if (this.store.length > moved) this.store.items[moved + LAST_USED] = old[clause + LAST_USED];
    }
    this.learnedLimit = Math.min(MAX_LEARNED, this.learnedLimit + LEARNED_LIMIT_STEP);
  }
}
