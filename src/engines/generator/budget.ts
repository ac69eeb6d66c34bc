/** How many cells are handled between one pulse and the next. */
const CELLS_PER_PULSE = 1000;

/** Bounds the work on one chart. It counts cells handled, never time, so that it runs out at the same step everywhere. */
export class Budget {
  private nextPulse: number;

  /** `pulse` is called now and then as the work goes on, and may throw to end it. */
  constructor(
    private left: number,
    private readonly pulse: () => void,
  ) {
    this.nextPulse = left;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(cells: number): void {
    this.left -= cells;
    if (this.left > this.nextPulse) return;
    this.nextPulse = this.left - CELLS_PER_PULSE;
    this.pulse();
  }
}
