import type { Code } from "../../model/codes.js";
import type { Problem } from "../../model/problem.js";

/** The library names no flag, so the command line adds the one that settles a problem. */
const ADVICE: Readonly<Partial<Record<Code, string>>> = {
  "ambiguous-family": "Say which with --family.",
  "false-path": '"skerry convert --to pack --with-hints" renews it.',
  "family-from-title": "--family overrides that.",
  "many-files": "--chart picks one.",
  "no-font": "--font names one for any PDF or PNG.",
  "unbuilt-recipe": '"skerry build" makes it.',
  "unknown-variant": "--family settles it.",
};

/** A problem's message, with any advice for its code once at the end. */
export function withAdvice({ code, message }: Problem): string {
  const advice = ADVICE[code];
  return advice && !message.endsWith(advice) ? `${message} ${advice}` : message;
}
