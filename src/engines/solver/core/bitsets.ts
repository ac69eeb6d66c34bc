import type { IntList } from "./buffers.js";

/*
 * A set of cells is a run of 32-bit words with a bit for each cell, row after row. Rows are `stride` bits apart. The
 * bit between two rows and the rows above the first and below the last are padding, which no mask includes, so a step
 * off the edge needs no test.
 */

/** Words to leave before the first set and after the last in an array, since `dilate` reads beyond a set's ends. */
export const MARGIN = 6;

/** Shifts count modulo 32, so `dilate` cannot take a stride that is a multiple of it. */
export function strideFor(width: number): number {
  return (width + 1) % 32 === 0 ? width + 2 : width + 1;
}

export function wordsFor(stride: number, height: number): number {
  return (stride * (height + 2) + 31) >> 5;
}

/** One word of a set together with its cells' neighbours. What lies beyond the set's ends reaches only padding. */
export function dilate(sets: Int32Array, word: number, stride: number): number {
  const bits = sets[word];
  const across = (bits << 1) | (sets[word - 1] >>> 31) | (bits >>> 1) | (sets[word + 1] << 31);
  const skip = stride >> 5;
  const fromAbove = (sets[word - skip] << stride) | (sets[word - skip - 1] >>> -stride);
  const fromBelow = (sets[word + skip] >>> stride) | (sets[word + skip + 1] << -stride);
  return bits | across | fromAbove | fromBelow;
}

/** Grows the set at offset `set` through the cells of `mask` as far as it goes. Returns how many cells it gained. */
export function fill(sets: Int32Array, set: number, mask: Int32Array, words: number, stride: number): number {
  let gained = 0;
  for (let before = -1; gained > before; ) {
    before = gained;
    for (let word = 0; word < words; word++) {
      const missing = mask[word] & ~sets[set + word];
      if (missing === 0) continue;
      const fresh = dilate(sets, set + word, stride) & missing;
      sets[set + word] |= fresh;
      gained += countBits(fresh);
    }
  }
  return gained;
}

export function setToCell(sets: Int32Array, set: number, words: number, cell: number): void {
  for (let word = 0; word < words; word++) sets[set + word] = 0;
  sets[set + (cell >> 5)] = 1 << cell;
}

export function hasBit(set: Int32Array, bit: number): boolean {
  return ((set[bit >> 5] >>> bit) & 1) === 1;
}

export function countBits(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Adds `first` plus the index of each set bit. */
export function pushBits(bits: number, first: number, out: IntList): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) out.push(first + lowestBit(rest));
}
