/** Thrown from any depth of the search when it runs out of time or memory. */
export class BudgetSpent extends Error {}

/** It is memory that would run out, so more time would not help. */
export class TooLarge extends BudgetSpent {}

/** A unit of work is a few nanoseconds, so the clock is read many times a millisecond at most. */
const WORK_BETWEEN_CLOCK_READINGS = 20_000;

export interface Allowance {
  /** A reading of `performance.now()`. */
  readonly deadline?: number;
  /** In units of work, so that it runs out at the same step on any machine. */
  readonly work?: number;
}

/** The time and work that a search may take. The clock never steers the search, and only ends it. */
export class Budget {
  /** The work done so far. */
  spent = 0;
  private deadline = Number.POSITIVE_INFINITY;
  private workLeft = Number.POSITIVE_INFINITY;
  private credit = 0;

  start({ deadline = Infinity, work = Infinity }: Allowance): void {
    this.spent = 0;
    this.deadline = deadline;
    this.workLeft = work;
    this.credit = WORK_BETWEEN_CLOCK_READINGS;
  }

  spend(work: number): void {
    this.spent += work;
    this.credit -= work;
    if (this.credit > 0) return;
    this.credit = WORK_BETWEEN_CLOCK_READINGS;
    this.workLeft -= WORK_BETWEEN_CLOCK_READINGS;
    if (this.workLeft < 0 || performance.now() > this.deadline) throw new BudgetSpent();
  }
}
