// What many German sentences share.

import { by, choose, ifAny } from "../parts.js";

/** Follows a list of cases. The clause after it begins with its subject. */
export const TALLY = ifAny(
  "failed",
  `${by("failed", "Eine davon scheitert", "{failed} davon scheitern")}. ${by("kept", "Für die verbleibende", "Für alle übrigen")} gilt:`,
  by("cases", "Dann gilt:", "Für jede gilt:"),
);

export const WAYS = by("cases", "nur eine Möglichkeit", "{cases} Möglichkeiten");

/** Follows the sentence of a case that may break a rule. */
export const VERDICT = choose("fails", { yes: " Das scheitert.", other: "" });

export const LATER = ifAny("links", `nach ${by("links", "einem Schritt", "{links} Schritten")}`, "sofort");

export function rules(shade: string, whole: string, pool: string, own: Record<string, string>): Record<string, string> {
  return {
    "rule.shade": `Schwärze einige Felder: Sie bilden ${shade}. Die weißen Felder sind Land, und ein Feld mit einer Vorgabe ist immer Land.`,
    "rule.islands":
      "Waagerecht oder senkrecht benachbarte Landfelder bilden eine Insel. Inseln dürfen sich nur diagonal berühren.",
    ...own,
    "rule.sea": `${whole} hängt waagerecht und senkrecht zusammen. Eine diagonale Berührung verbindet nicht.`,
    "rule.pool": `Kein Bereich aus 2x2 Feldern darf ganz schwarz sein. Ein solcher Bereich heißt ${pool}.`,
  };
}
