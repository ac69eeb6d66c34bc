import { parentPort } from "node:worker_threads";

/** What the launcher must know if it stops the command's thread, which then runs no `finally`. */
export interface LastWord {
  /** The temporary file that the command began last. */
  readonly draft?: string;
  /** What to tell the user. */
  readonly farewell?: string;
}

export function leaveWord(word: LastWord): void {
  parentPort?.postMessage(word);
}
