/** For a very large job. Where the machine has the room, V8 would let garbage grow to several times the live data. */
export async function keepHeapSmall(): Promise<void> {
  const [v8, vm] = await Promise.all([import("node:v8"), import("node:vm")]);
  v8.setFlagsFromString("--heap-growing-percent=30");
  // That counts from the next full collection, which may be far off, with a huge file's bytes and text still held.
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("gc")();
}
