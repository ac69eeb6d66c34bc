import type { ProblemCode } from "../../model/codes.js";
import { type Problem, SkerryError } from "../../model/problem.js";
import type { Input } from "../../node/inputs.js";

const DIGITS = "--digits split reads one character a cell, and --digits joined reads it as one clue.";
const LETTERS = "--letters numbers reads A as 10, B as 11 and so on.";
/** Of the cells that are no clue, only a letter has an option to settle it. */
const BAD_LETTER = /: "[a-z]" is not a clue\. A cell holds(?!.*asks for a clue)/i;

/** The library names no flag, so the command line adds the one that settles a problem. */
const ADVICE: Readonly<Partial<Record<ProblemCode, string>>> = {
  "ambiguous-blank-line": "Say which with --blank-lines separate or ignore.",
  "ambiguous-digits": DIGITS,
  "ambiguous-family": "Say which with --family.",
  "ambiguous-letters": `${LETTERS} --family settles it too.`,
  "board-lines": "--lines boards reads a board a line, and --lines rows keeps this reading.",
  "double-spaced": "--blank-lines separate overrides that.",
  "family-from-title": "--family overrides that.",
  "letter-clue": `${LETTERS} --letters arrows keeps this reading.`,
  "many-files": "--chart picks one.",
  "older-grader": '"skerry convert --to pack --complete" does that.',
  "split-digits": DIGITS,
  "split-grid": "--blank-lines ignore overrides that.",
  "unbuilt-recipe": '"skerry build" makes it.',
  "unknown-variant": "--family settles it.",
};

/** A problem's message, with any advice for its code once at the end. */
export function withAdvice({ code, message }: Pick<Problem | SkerryError, "code" | "message">): string {
  const advice = code === "bad-token" && BAD_LETTER.test(message) ? LETTERS : ADVICE[code];
  return advice && !message.endsWith(advice) ? `${message} ${advice}` : message;
}

/** The input with advice in all of its messages, wherever a command goes on to show them. */
export function adviseOn(input: Input): Input {
  return {
    ...input,
    error: input.error && advised(input.error),
    entries: input.entries.map((entry) => ("error" in entry ? { ...entry, error: advised(entry.error) } : entry)),
    warnings: input.warnings.map((warning) => ({ ...warning, message: withAdvice(warning) })),
  };
}

function advised(error: SkerryError): SkerryError {
  // The message has its place in it already.
  return Object.assign(new SkerryError(error.code, withAdvice(error)), { location: error.location });
}
