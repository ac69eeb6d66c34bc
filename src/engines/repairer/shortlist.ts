import { type Ending, type Puzzle, SEA } from "../../model/chart.js";
import { sameEnding } from "../../model/grid.js";
import type { Random } from "../../model/random.js";
import type { Rules } from "../checker/rules.js";
import { type Changes, type Draft, keyOf } from "./draft.js";
import type { Cluings, Edits } from "./edits.js";

/** A search that yields after each step of about one solver call, so that several can take turns. */
export type Search<Result = void> = Generator<void, Result, void>;

/** Up to `limit` solutions, or nothing if the solver could not tell. */
export type Solve = (puzzle: Puzzle, limit: number) => readonly Ending[] | undefined;

export interface Candidate {
  readonly changes: Changes;
  readonly solutions: readonly Ending[];
}

export interface RepairRequest {
  readonly draft: Draft;
  readonly family: { readonly rules: Rules; readonly placements: Cluings; readonly edits: Edits };
  readonly solve: Solve;
  readonly random: Random;
  /** The solution that every repair must have. */
  readonly ending?: Ending;
  readonly maxEdits: number;
  /** How many repairs to look for. */
  readonly wanted: number;
}

/** Solutions are counted this far, to tell a nearly unique candidate from a loose one. */
export const COUNT_LIMIT = 8;
/** In ranking leads, one more edit weighs as much as this many more solutions. */
const SOLUTIONS_PER_EDIT = 5;
const MOST_LEADS_OF_A_RANK = 300;

/** Tries candidates for the searches, and keeps the repairs and the leads that turn up. */
export class Shortlist {
  readonly request: RepairRequest;
  /** The unique candidates, the best first. */
  readonly repairs: (Candidate & { readonly effort: number })[] = [];
  /** Candidates with several solutions that no search has followed up, by rank: the lower, the more promising. */
  private readonly leads: Candidate[][] = [];
  private readonly seen = new Set<string>();

  constructor(request: RepairRequest) {
    this.request = request;
  }

  /** The most changes that a candidate can have and still be of use. */
  get ceiling(): number {
    const { maxEdits, wanted } = this.request;
    if (this.repairs.length === 0) return maxEdits;
    const fewest = this.repairs[0].changes.size;
    return this.repairs[wanted - 1]?.changes.size === fewest ? fewest - 1 : fewest;
  }

  isNew(changes: Changes): boolean {
    return !this.seen.has(keyOf(changes));
  }

  /** The candidate, if it has a solution. */
  *attempt(changes: Changes): Search<Candidate | undefined> {
    const { draft, family, solve } = this.request;
    const puzzle = draft.puzzleWith(changes);
    const solutions = family.edits.findObstacles(puzzle).length === 0 ? solve(puzzle, COUNT_LIMIT) : undefined;
    const candidate = solutions?.length ? { changes, solutions } : undefined;
    if (candidate && this.isNew(changes)) this.record(candidate);
    this.seen.add(keyOf(changes));
    yield;
    return candidate;
  }

  /** A board of nothing but land is legal, but it is no puzzle. */
  isRepair({ solutions }: Candidate): boolean {
    if (solutions.length !== 1) return false;
    const { ending } = this.request;
    return ending ? sameEnding(solutions[0], ending) : solutions[0].some((row) => row.includes(SEA));
  }

  takeLead(): Candidate | undefined {
    return this.leads.find((leads) => leads?.length > 0)?.shift();
  }

  private record(candidate: Candidate): void {
    const { changes, solutions } = candidate;
    if (changes.size > this.request.maxEdits) return;
    if (this.isRepair(candidate)) {
      this.repairs.push({ ...candidate, effort: this.request.draft.effortOf(changes) });
      this.repairs.sort((a, b) => a.changes.size - b.changes.size || a.effort - b.effort);
    } else if (solutions.length > 1 && changes.size <= this.ceiling) {
      const rank = SOLUTIONS_PER_EDIT * changes.size + solutions.length;
      this.leads[rank] ??= [];
      if (this.leads[rank].length < MOST_LEADS_OF_A_RANK) this.leads[rank].push(candidate);
    }
  }
}
