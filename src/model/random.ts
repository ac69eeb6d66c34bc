/** Scrambles 32 bits so that each input bit affects every output bit. */
export function avalanche(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16);
}

/** Four 32-bit words that depend on all of `text`. Not cryptographic. */
export function hashWords(text: string): [number, number, number, number] {
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (let index = 0; index < text.length; index++) {
    a = avalanche(a ^ text.charCodeAt(index)) + d;
    b = avalanche(b + a);
    c = avalanche(c ^ b);
    d = avalanche(d + c);
  }
  return [avalanche(a ^ text.length) >>> 0, b >>> 0, c >>> 0, d >>> 0];
}

/**
 * A seeded generator (the SFC32 algorithm). It is ours and uses integers only, because seeded packs must keep their
 * bytes on every platform and through every upgrade.
 */
export class Random {
  private readonly state: Int32Array;

  constructor(...seed: readonly (string | number)[]) {
    this.state = Int32Array.from(hashWords(JSON.stringify(seed)));
    for (let round = 0; round < 12; round++) this.fraction();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const state = this.state;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 0x100000000;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}
