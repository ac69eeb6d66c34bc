import type { PackProblem } from "../../model/pack.js";
import { SkerryError } from "../../model/problem.js";
import { printable } from "../../model/text.js";
import { writeOutput } from "../shared/output.js";
import { fail } from "../shared/terminal.js";

export function say(path: string, news: string): Promise<void> {
  return writeOutput(`${printable(path)}: ${news}\n`);
}

export function failEach(path: string, problems: readonly PackProblem[]): void {
  for (const { chartId, message } of problems)
    fail(`${path}: ${chartId === undefined ? "" : `${chartId}: `}${message}`);
}

/** Reports bad input, so that the other recipes can go on. */
export async function goingOn(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof SkerryError) || error.code === "worker-failed") throw error;
    fail(error.message, "usage");
  }
}
