import { type Ending, LAND, type Puzzle } from "../../model/chart.js";
import { FALSE } from "./core/assignment.js";
import type { BitBoard } from "./core/board.js";
import { type Allowance, BudgetSpent, TooLarge } from "./core/budget.js";
import { ALWAYS, fails, holds, type Literal } from "./core/literals.js";
import type { Encoding } from "./encoding.js";
import { borrowEngine, pose, returnEngine, takeEnding } from "./posing.js";
import { Turns } from "./walk/turns.js";

/** `unsettled`: this try found neither an ending nor a proof that there is none. */
export type Answer = Ending | "none" | "unsettled";

/** A cell, by its place in reading order, and what it is wanted to be. */
export interface Wish {
  readonly index: number;
  readonly isLand: boolean;
}

/**
 * One solver, asked about one puzzle again and again, so that each question gains from what the earlier ones taught.
 * No ending is given twice. A try is short: `run` counts the tries at a question, and later ones are longer.
 * Where the complete search is slow to answer, the walk takes turns with it.
 */
export class Inquiry {
  /** Whether it was memory that ran out. */
  isTooLarge = false;

  private readonly engine = borrowEngine();
  /** Absent once the allowance is spent, since that can stop the engine in the middle of a step. */
  private board: BitBoard | undefined;

  private readonly turns: Turns | undefined;
  private readonly given = new Set<string>();

  /** `isSolution` is the checker, which has the last word on what the walk offers. */
  constructor(
    encoding: Encoding,
    puzzle: Puzzle,
    allowance: Allowance,
    private readonly isSolution: (ending: Ending) => boolean,
  ) {
    this.turns = encoding.areas && new Turns(puzzle, encoding.areas.cluesPerIsland, this.engine.budget);
    this.board = this.unlessSpent(() => pose(this.engine, encoding, puzzle, allowance));
  }

  get isSpent(): boolean {
    return this.board === undefined;
  }

  get work(): number {
    return this.engine.budget.spent;
  }

  another(run: number): Answer {
    return this.ask(undefined, run);
  }

  /** An ending that grants `needed`. Odd runs also lean towards granting `hoped`. */
  anotherWith(needed: Wish, hoped: readonly Wish[], run: number): Answer {
    const { engine, board } = this;
    if (!board) return "unsettled";
    engine.startOver();
    if (engine.assignment.values[literalOf(board, needed)] === FALSE) return "none";
    for (const wish of hoped) engine.prefer(literalOf(board, wish));
    return this.ask(needed, run);
  }

  /** Hands the engine's memory on to the next search. */
  close(): void {
    this.board = undefined;
    returnEngine(this.engine);
  }

  private ask(needed: Wish | undefined, run: number): Answer {
    const { board } = this;
    const answer = board && this.unlessSpent(() => this.walk(needed) ?? this.search(board, needed, run));
    if (typeof answer === "object") this.given.add(answer.join(""));
    return answer ?? "unsettled";
  }

  private walk(needed: Wish | undefined): Ending | undefined {
    return this.turns?.take((ending) => {
      const cells = ending.join("");
      if (needed && (cells[needed.index] === LAND) !== needed.isLand) return false;
      return !this.given.has(cells) && this.isSolution(ending);
    });
  }

  private search(board: BitBoard, needed: Wish | undefined, run: number): Answer {
    const { engine } = this;
    const before = engine.budget.spent;
    const found = engine.tryFor(needed ? literalOf(board, needed) : ALWAYS, run);
    if (found === false) return "none";
    if (found === undefined) this.turns?.earn(engine.budget.spent - before);
    const ending = found && takeEnding(engine, board);
    // The engine does not know what the walk has found.
    return ending && !this.given.has(ending.join("")) ? ending : "unsettled";
  }

  private unlessSpent<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof BudgetSpent)) throw error;
      this.isTooLarge = error instanceof TooLarge;
      this.board = undefined;
      return undefined;
    }
  }
}

function literalOf({ cells }: BitBoard, { index, isLand }: Wish): Literal {
  return isLand ? holds(cells[index]) : fails(cells[index]);
}
