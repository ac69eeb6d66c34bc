import type { Ending, Puzzle } from "../../../model/chart.js";
import { type Allowance, Budget, BudgetSpent } from "../core/budget.js";
import type { Areas } from "../encoding.js";
import type { IslandPlan } from "../islands/survey.js";
import type { CutFinder } from "../sea/cuts.js";
import { keepChainOpen } from "./chains.js";
import { chooseGuess, suppose } from "./guess.js";
import { IslandRules } from "./islands.js";
import {
  BOTTOM,
  CERTAIN,
  type Doubt,
  EXITS,
  IS_SCATTERED,
  POSSIBLE,
  Position,
  STALE,
  STANDING,
  TOP,
} from "./position.js";
import { SeaRules } from "./sea.js";

/** A row is one word, and its sign bit stays clear. */
export const MAX_WIDTH = 31;
/** With more, copying the position at each guess costs too much. */
const MAX_ISLANDS = 400;
/** With no guess to make, only memory sets a limit. */
const MAX_ISLANDS_UNGUESSED = 4000;
/** About as much as the complete search needs for a chart that takes some thought. */
const WORK_PER_CELL = 1500;

interface Ground {
  readonly finder: CutFinder;
  readonly plans: readonly IslandPlan[];
}

interface Course extends Ground {
  readonly limit: number;
  readonly solutions: Ending[];
}

/**
 * A short search that builds no clauses and learns nothing. Most charts need only a few guesses, and it has them decided
 * before the complete search could have set them up. It gives all of the answer or nothing.
 */
export class Sprint {
  private readonly position = new Position();
  private readonly budget = new Budget();
  private readonly islands = new IslandRules(this.position, this.budget);
  private readonly sea = new SeaRules(this.position);
  /** By island: how many of its guesses have led straight to a contradiction. */
  private readonly failures = new Int32Array(MAX_ISLANDS);

  /** That of the last call. */
  get work(): number {
    return this.budget.spent;
  }

  /** All of the puzzle's solutions, or `limit` of them. */
  run(areas: Areas, finder: CutFinder, puzzle: Puzzle, limit: number, allowance: Allowance): Ending[] | undefined {
    return this.attempt(areas, finder, puzzle, allowance, MAX_ISLANDS, (plans) => {
      this.failures.fill(0, 0, plans.length);
      const course = { finder, plans, limit, solutions: [] };
      if (this.deduce(course)) this.search(course);
      return course.solutions;
    });
  }

  /** What is left before the first guess, or "none" at a contradiction. */
  doubt(areas: Areas, finder: CutFinder, puzzle: Puzzle): Doubt | "none" | undefined {
    return this.attempt(areas, finder, puzzle, {}, MAX_ISLANDS_UNGUESSED, (plans) =>
      this.deduce({ finder, plans }) ? this.position.doubt() : "none",
    );
  }

  private attempt<T>(
    areas: Areas,
    finder: CutFinder,
    puzzle: Puzzle,
    { deadline, work = Infinity }: Allowance,
    mostIslands: number,
    answer: (plans: IslandPlan[]) => T,
  ): T | undefined {
    this.budget.start({ deadline, work: Math.min(work, WORK_PER_CELL * finder.board.cells.length) });
    if (puzzle.width > MAX_WIDTH) return undefined;
    const plans: IslandPlan[] = [];
    for (const plan of areas.plans(finder.board, puzzle)) if (plans.push(plan) > mostIslands) return undefined;
    this.lay({ finder, plans }, puzzle, areas.cluesPerIsland === 1 ? CERTAIN : POSSIBLE);
    try {
      return answer(plans);
    } catch (error) {
      if (error instanceof BudgetSpent) return undefined;
      throw error;
    }
  }

  private lay({ finder: { board }, plans }: Ground, { clues }: Puzzle, standing: number): void {
    const { position } = this;
    position.reset(board, plans.length);
    const { words, land } = position;
    const { rows, cols } = board;
    for (const { row, col } of clues) words[land + row + 1] |= 1 << col;
    plans.forEach(({ clues: roots, maxArea }, island) => {
      const fields = position.fieldsOf(island);
      const held = position.heldOf(fields);
      const reach = position.reachOf(fields);
      const one = roots[0];
      const other = roots[roots.length - 1];
      words[held + rows[one] + 1] |= 1 << cols[one];
      words[held + rows[other] + 1] |= 1 << cols[other];
      const first = Math.min(rows[one], rows[other]) + 1;
      const last = Math.max(rows[one], rows[other]) + 1;
      const left = Math.min(cols[one], cols[other]);
      const right = Math.max(cols[one], cols[other]);
      // An island has at least as many cells as an L along two sides of the box around it.
      const spare = maxArea - (last - first + right - left + 1);
      const top = Math.max(1, first - spare);
      const bottom = Math.min(board.height, last + spare);
      for (let row = top; row <= bottom; row++) {
        const aside = spare - Math.max(0, first - row, row - last);
        const span = (-1 << Math.max(0, left - aside)) & (-1 >>> (31 - Math.min(board.width - 1, right + aside)));
        words[reach + row] = (span & ~words[land + row]) | words[held + row];
      }
      words[fields + STANDING] = standing;
      words[fields + TOP] = top;
      words[fields + BOTTOM] = bottom;
      words[fields + EXITS] = STALE;
      words[fields + IS_SCATTERED] = roots.length > 1 ? 1 : 0;
    });
  }

  /** Draws all consequences, the walk over the whole sea last. False on a contradiction. */
  private deduce({ finder, plans }: Ground): boolean {
    const { position, islands, sea, budget } = this;
    position.gatherNews();
    for (;;) {
      if (!islands.apply(plans)) return false;
      const hasLost = keepChainOpen(position);
      sea.fillUnreached();
      if (!sea.avoidPools()) return false;
      budget.spend(12 * (position.height + plans.length));
      if (position.gatherNews() || hasLost) continue;
      budget.spend(4 * finder.board.cells.length);
      if (!sea.keepWhole(finder)) return false;
      if (!position.gatherNews()) return true;
    }
  }

  /** From a position in which nothing more follows. */
  private search(course: Course): void {
    const { position, failures } = this;
    const { solutions, limit } = course;
    for (;;) {
      const guess = chooseGuess(position, failures);
      if (!guess) break;
      this.budget.spend(position.length >> 2);
      position.save();
      suppose(position, guess, true);
      if (this.deduce(course)) this.search(course);
      else failures[guess.island]++;
      position.restore();
      if (solutions.length >= limit) return;
      suppose(position, guess, false);
      if (this.deduce(course)) continue;
      failures[guess.island]++;
      return;
    }
    solutions.push(position.toEnding());
  }
}
