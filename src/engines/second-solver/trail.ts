/** Remembers writes, so that a guess can be taken back. */
export class Trail {
  private readonly arrays: Int32Array[] = [];
  private readonly indexes: number[] = [];
  private readonly values: number[] = [];
  length = 0;

  write(array: Int32Array, index: number, value: number): void {
    this.arrays[this.length] = array;
    this.indexes[this.length] = index;
    this.values[this.length++] = array[index];
    array[index] = value;
  }

  undoTo(length: number): void {
    while (this.length > length) {
      const entry = --this.length;
      this.arrays[entry][this.indexes[entry]] = this.values[entry];
    }
  }

  /** The indexes written in one array since the trail had the given length. */
  writesTo(array: Int32Array, since: number): number[] {
    const written: number[] = [];
    for (let entry = since; entry < this.length; entry++) {
      if (this.arrays[entry] === array) written.push(this.indexes[entry]);
    }
    return written;
  }
}
