/** Thrown from any depth of the search when it runs out of time or memory. */
export class BudgetSpent extends Error {}

/** A unit of work is a few nanoseconds, so the clock is read many times a millisecond at most. */
const WORK_BETWEEN_CLOCK_READINGS = 20_000;

/** The time that a search may take. It never steers the search, and only ends it. */
export class Budget {
  private deadline = Number.POSITIVE_INFINITY;
  private credit = 0;

  start(deadline: number): void {
    this.deadline = deadline;
    this.credit = WORK_BETWEEN_CLOCK_READINGS;
  }

  spend(work: number): void {
    this.credit -= work;
    if (this.credit > 0) return;
    this.credit = WORK_BETWEEN_CLOCK_READINGS;
    if (performance.now() > this.deadline) throw new BudgetSpent();
  }
}
