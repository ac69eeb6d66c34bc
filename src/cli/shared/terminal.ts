import { printable } from "../../model/text.js";
import { type Outcome, recordOutcome } from "./outcome.js";

export type Colour = "red" | "green" | "yellow" | "cyan" | "dim" | "bold";
export type Paint = (colour: Colour, text: string) => string;

export const unpainted: Paint = (_, text) => text;

/** Colours for a terminal. A pipe or a file gets none, and does not pay for loading them. */
export async function paintFor(stream: "stdout" | "stderr", file?: string): Promise<Paint> {
  const wanted = (process[stream].isTTY || process.env.FORCE_COLOR) && !process.env.NO_COLOR;
  if (file !== undefined || !wanted) return unpainted;
  const { default: chalk, chalkStderr } = await import("chalk");
  return (colour, text) => (stream === "stdout" ? chalk : chalkStderr)[colour](text);
}

/** Writes to standard error, over the progress bar if there is one. Each argument is one line, whatever it holds. */
export function note(...lines: string[]): void {
  const clearLine = process.stderr.isTTY ? "\r\x1b[K" : "";
  process.stderr.write(`${clearLine}${lines.map(printable).join("\n")}\n`);
}

export function warn(message: string): void {
  note(`warning: ${message}`);
}

/** Reports an error and sets the exit code. The command goes on. */
export function fail(message: string, outcome: Outcome = "failed"): void {
  note(`error: ${message}`);
  recordOutcome(outcome);
}

let farewell = "Interrupted.";

/** Sets what more there is to say if Ctrl-C comes. */
export function onInterruptionSay(news: string): void {
  farewell = `Interrupted. ${news}`;
}

export function noteInterruption(): void {
  note(farewell);
}
