/** Long enough that messages cost little, short enough that progress is smooth. */
const PARCEL_MS = 50;
const MAX_PARCEL_ITEMS = 2048;

/**
 * Hands out a batch in parcels, since a message for each small chart costs half as much again as the work. Once all are
 * out, it deals again the items that no thread has begun, so that those behind a slow item do not wait for it.
 */
export class Dealer {
  readonly claims: Uint8Array;
  private readonly threads: number;
  private next = 0;
  private size = 1;

  constructor(count: number, threads: number) {
    this.claims = new Uint8Array(new SharedArrayBuffer(count));
    this.threads = threads;
  }

  deal(): number[] {
    const left = this.claims.length - this.next;
    if (left === 0) return this.unclaimed();
    const length = Math.min(this.size, Math.ceil(left / this.threads));
    return Array.from({ length }, () => this.next++);
  }

  recordPace(count: number, ms: number): void {
    if (count === 0) return;
    this.size = Math.max(1, Math.min(Math.floor((PARCEL_MS * count) / ms), 2 * this.size, MAX_PARCEL_ITEMS));
  }

  stop(): void {
    this.claims.fill(1);
    this.next = this.claims.length;
  }

  private unclaimed(): number[] {
    const indices: number[] = [];
    for (let index = this.claims.indexOf(0); index >= 0; index = this.claims.indexOf(0, index + 1)) indices.push(index);
    return indices;
  }
}
