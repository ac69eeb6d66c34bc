/** Bounds the work on one chart. It counts cells handled, never time, so that it runs out at the same step everywhere. */
export class Budget {
  constructor(private left: number) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  spend(cells: number): void {
    this.left -= cells;
  }
}
