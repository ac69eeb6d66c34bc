type Numbers = Int8Array | Int32Array | Float64Array;

/** The same array if it has `length` places, or else a longer copy with a multiple of 32. */
export function withRoom<T extends Numbers>(array: T, length: number): T {
  if (length <= array.length) return array;
  const room = 32 * Math.ceil(Math.max(length, 1.5 * array.length) / 32);
  const longer = new (array.constructor as new (length: number) => T)(room);
  longer.set(array);
  return longer;
}

/** A growing list of 32-bit integers that keeps its memory when it is cut short. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = item;
  }

  pop(): number {
    return this.items[--this.length];
  }
}
