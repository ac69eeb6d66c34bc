import { Script } from "node:vm";

const CALL = new Script("globalThis[Symbol.for('skerry.work')]()");
const WORK = Symbol.for("skerry.work");

/**
 * Runs synchronous work so that Ctrl-C reaches the process's listeners at once. They would otherwise wait for the work
 * to end. One that is still on its way to them is lost, so call `heedInterrupt` between calls in a loop.
 * Without listeners there is nothing to do, as Ctrl-C then ends the process by itself.
 */
export function interruptibly<T>(work: () => T): T {
  if (process.listenerCount("SIGINT") === 0) return work();
  Reflect.set(globalThis, WORK, work);
  try {
    return CALL.runInThisContext({ breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.emit("SIGINT", "SIGINT");
    throw error;
  } finally {
    Reflect.deleteProperty(globalThis, WORK);
  }
}

/** Lets through a Ctrl-C that came during synchronous work. Only the second turn is sure to follow a look for signals. */
export async function heedInterrupt(): Promise<void> {
  await new Promise(setImmediate);
  await new Promise(setImmediate);
}
