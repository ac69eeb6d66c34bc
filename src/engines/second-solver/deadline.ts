/** Thrown to unwind a search that has run out of time or room. */
export class GaveUp extends Error {}

/** It is room that ran out. */
export class OutOfRoom extends GaveUp {}

export class Deadline {
  private readonly end: number;

  constructor(seconds: number) {
    this.end = performance.now() + seconds * 1000;
  }

  check(): void {
    if (performance.now() >= this.end) throw new GaveUp();
  }
}
