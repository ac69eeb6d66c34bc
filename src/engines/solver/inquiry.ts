import type { Ending, Puzzle } from "../../model/chart.js";
import type { BitBoard } from "./core/board.js";
import { type Allowance, BudgetSpent } from "./core/budget.js";
import { ALWAYS, fails, holds, type Literal } from "./core/literals.js";
import type { Encoding } from "./encoding.js";
import { borrowEngine, pose, returnEngine, takeEnding } from "./solver.js";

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
 */
export class Inquiry {
  private readonly engine = borrowEngine();
  /** Absent once the allowance is spent, since that can stop the engine in the middle of a step. */
  private board: BitBoard | undefined;

  constructor(encoding: Encoding, puzzle: Puzzle, allowance: Allowance) {
    this.board = this.unlessSpent(() => pose(this.engine, encoding, puzzle, allowance));
  }

  get isSpent(): boolean {
    return this.board === undefined;
  }

  another(run: number): Answer {
    return this.ask(ALWAYS, run);
  }

  /** An ending that grants `needed`. Odd runs also lean towards granting `hoped`. */
  anotherWith(needed: Wish, hoped: readonly Wish[], run: number): Answer {
    const { engine, board } = this;
    if (!board) return "unsettled";
    engine.startOver();
    for (const wish of hoped) engine.prefer(literalOf(board, wish));
    return this.ask(literalOf(board, needed), run);
  }

  /** Hands the engine's memory on to the next search. */
  close(): void {
    this.board = undefined;
    returnEngine(this.engine);
  }

  private ask(assumed: Literal, run: number): Answer {
    const { engine, board } = this;
    const found = board && this.unlessSpent(() => engine.tryFor(assumed, run));
    if (!board || found === undefined) return "unsettled";
    return found ? takeEnding(engine, board) : "none";
  }

  private unlessSpent<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof BudgetSpent)) throw error;
      this.board = undefined;
      return undefined;
    }
  }
}

function literalOf({ cells }: BitBoard, { index, isLand }: Wish): Literal {
  return isLand ? holds(cells[index]) : fails(cells[index]);
}
