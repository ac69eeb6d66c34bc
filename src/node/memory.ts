/** For a very large job. Where the machine has the room, V8 would let garbage grow to several times the live data. */
export async function keepHeapSmall(): Promise<void> {
  (await import("node:v8")).setFlagsFromString("--heap-growing-percent=30");
}
