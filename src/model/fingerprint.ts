import type { Puzzle } from "./chart.js";
import { puzzleKey } from "./orientation.js";
import { hashWords } from "./random.js";

/** Sixteen hexadecimal digits. Not cryptographic. */
export function digest(text: string): string {
  const [, , high, low] = hashWords(text);
  return high.toString(16).padStart(8, "0") + low.toString(16).padStart(8, "0");
}

/** Changes whenever the family, the size or a clue does, and with nothing else. It is the same in every release. */
export function fingerprintOf(puzzle: Puzzle): string {
  return digest(puzzleKey(puzzle));
}
