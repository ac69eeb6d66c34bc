// What many English sentences share.

import { by, choose, ifAny } from "../parts.js";

/** "1 cell", "3 cells". */
export function counted(count: string, noun: string): string {
  return `{${count}} ${by(count, noun, `${noun}s`)}`;
}

/** Follows a list of cases, and comes before what they agree on. */
export const TALLY = ifAny(
  "failed",
  `{failed} of them ${by("failed", "fails", "fail")}. In ${by("kept", "the one that is left", "each of the rest")},`,
  by("cases", "That way,", "In each,"),
);

/** Follows the sentence of a case that may break a rule. */
export const VERDICT = choose("fails", { yes: " That fails.", other: "" });

/** A family's own rules, among those that all share. A rule that is named after a kind of clue is about that alone. */
export function rules(sea: string, own: Readonly<Record<string, string>>): Record<string, string> {
  return {
    "rule.shade": `Shade some cells to make the ${sea}. The cells that stay white are land, and a cell with a clue is always land.`,
    "rule.islands":
      "An island is a group of land cells joined side to side. Islands do not touch each other, except at a corner.",
    ...own,
    "rule.sea": `The ${sea} is all one piece, joined side to side. Corners join nothing.`,
    "rule.pool": "No square of four cells is all shaded. Such a square is called a pool.",
  };
}
