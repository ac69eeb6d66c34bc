import type { Chart, Difficulty, SolveStatus, Suggestion } from "../../index.js";
import type { Trouble } from "../../page/store.js";
import { capitalised, countOf } from "../../page/words.js";
import type { Analysis } from "./analysis.js";

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: "This browser blocks storage, so your work lasts only until the page closes.",
  full: "The browser's storage is full, so new work lasts only until the page closes.",
  damaged: "Some saved work was damaged and has been set screen.",
  newer:
    "Some saved work comes from a newer Skerry. It is left as it is, and edits that would replace it are not saved.",
};

export const STATUS_NAMES: Readonly<Record<SolveStatus | "invalid", string>> = {
  unique: "Unique",
  multiple: "Several endings",
  none: "No ending",
  undecided: "Undecided",
  invalid: "Not well formed",
};

export const SHADES = {
  logic: "Named techniques reach these cells",
  forced: "Every ending agrees on these cells, but the techniques do not reach them",
  open: "Endings differ on these cells",
  unproved: "These cells are not yet known to be forced or open",
} as const;

/** What the page says of a draft. */
export interface Report {
  readonly tone: "plain" | "good" | "bad";
  readonly headline: string;
  readonly detail: string;
}

export const EMPTY_BOARD: Report = {
  tone: "plain",
  headline: "An empty board",
  detail: "Pick a cell, then type or tap a clue. Board sets the family and the size.",
};

const AS_IT_STANDS: Readonly<Partial<Record<SolveStatus, string>>> = {
  none: "More clues must follow.",
  multiple: "Even with no more clues it has several.",
};

export function nameOf({ title, id }: Chart): string {
  return title || id;
}

export function uniqueText(difficulty: Difficulty | null | undefined): string {
  return difficulty ? `Unique · ${capitalised(difficulty.grade)}` : STATUS_NAMES.unique;
}

function endingsText({ count, countIsExact }: Pick<Analysis, "count" | "countIsExact">): string {
  return `${countIsExact ? "" : "At least "}${count.toLocaleString("en")} ${count === 1 ? "ending" : "endings"}`;
}

function logicText({ steps, tier }: Analysis): string {
  return tier
    ? `Logic takes ${countOf(steps.length, "step")}, and needs ${tier} techniques.`
    : "Logic has no first step.";
}

export function reportOn(analysis: Analysis, isBusy: boolean): Report {
  const { status, difficulty, conflict, asItStands } = analysis;
  if (status === "none") {
    const headline = conflict?.kind === "too-few-clues" ? "Too few clues" : STATUS_NAMES.none;
    return { tone: "bad", headline, detail: conflict?.message ?? "" };
  }
  if (status === "undecided") {
    const cause = analysis.isTooLarge
      ? "The draft is too large to solve."
      : "Time ran out before the endings were known.";
    const detail = isBusy ? "" : `${cause} More clues usually help.`;
    return { tone: "plain", headline: isBusy ? "Thinking…" : STATUS_NAMES.undecided, detail };
  }
  if (status === "unique" && !asItStands) {
    const ungraded = isBusy ? "Grading…" : "Time ran out before it was graded.";
    const detail = difficulty ? `Score ${difficulty.score}. ${logicText(analysis)}` : ungraded;
    return { tone: "good", headline: uniqueText(difficulty), detail };
  }
  const logic = isBusy && !analysis.tier ? "" : logicText(analysis);
  const detail = `${logic} ${(asItStands && AS_IT_STANDS[asItStands]) ?? ""}`.trim();
  return { tone: "plain", headline: endingsText(analysis), detail };
}

export function outcomeOf(suggestion: Suggestion): string {
  return suggestion.status === "unique"
    ? uniqueText(suggestion.difficulty)
    : `${countOf(suggestion.openCells, "cell")} open`;
}
