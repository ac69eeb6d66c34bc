import type { Ending, Puzzle } from "../../../model/chart.js";
import type { Budget } from "../core/budget.js";
import { Walk } from "./walk.js";

/* The walk's work for each unit of the complete search's. */
const LEAST_SHARE = 1 / 16;
const MOST_SHARE = 2;
/** The walk has an equal share once it has come within one fault for this many cells. */
const CELLS_TO_A_FAULT = 48;
/** Endings lie close together, so a walk that has found one is owed this much to find the next. */
const REWARD = 200_000;

/**
 * Shares out work between the complete search and the walk. Work is counted, not timed, so a puzzle always gets the same
 * answer. The walk's share grows as it nears an ending, so that it costs little on a tight chart, where it never does.
 */
export class Turns {
  private walk: Walk | undefined;
  private credit = 0;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly cluesPerIsland: number,
    private readonly budget: Budget,
  ) {}

  /** The complete search has spent this much without an answer. */
  earn(work: number): void {
    const { width, height } = this.puzzle;
    const share = this.walk ? (width * height) / (CELLS_TO_A_FAULT * this.walk.fewestFaults) : 1;
    this.credit += work * Math.min(MOST_SHARE, Math.max(LEAST_SHARE, share));
  }

  /** Walks for as long as is owed, or until it meets an ending that is wanted. */
  take(isWanted: (ending: Ending) => boolean): Ending | undefined {
    const { budget } = this;
    while (this.credit > 0) {
      const before = budget.spent;
      this.walk ??= new Walk(this.puzzle, this.cluesPerIsland);
      const ending = this.walk.step(budget);
      this.credit -= budget.spent - before;
      if (!ending || !isWanted(ending)) continue;
      this.credit = Math.max(this.credit, REWARD);
      return ending;
    }
    return undefined;
  }
}
