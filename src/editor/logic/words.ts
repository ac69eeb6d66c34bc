import type { Chart, Difficulty, Inspection, SolveStatus, Suggestion } from "../../index.js";
import type { Trouble } from "../../page/store.js";
import { capitalised, cellName, countOf } from "../../page/words.js";
import type { FileState, KeptCopy } from "./pack-editor.js";

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  blocked: "This browser blocks storage, so your work lasts only until the page closes.",
  full: "The browser's storage is full, so new work lasts only until the page closes. Deleting charts makes room.",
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

function endingsText({ count, countIsExact }: Pick<Inspection, "count" | "countIsExact">): string {
  return `${countIsExact ? "" : "At least "}${count.toLocaleString("en")} ${count === 1 ? "ending" : "endings"}`;
}

function logicText({ steps, tier }: Inspection): string {
  return tier
    ? `Logic takes ${countOf(steps.length, "step")}, and needs ${tier} techniques.`
    : "Logic has no first step.";
}

function lackText({ unclued, asItStands }: Inspection): string {
  if (unclued.length === 0) return (asItStands && AS_IT_STANDS[asItStands]) ?? "";
  const first = cellName(unclued[0][0]);
  return unclued.length === 1 ? `The island at ${first} lacks a clue.` : `${unclued.length} ringed islands lack clues.`;
}

/** `kept` is a stored grade that an export would keep. */
export function reportOn(analysis: Inspection, isBusy: boolean, kept?: Difficulty): Report {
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
    const differs = kept && difficulty && kept.grade !== difficulty.grade;
    const aside = differs ? ` It keeps the grade ${kept.grade}, from another version of the grader.` : "";
    return { tone: "good", headline: uniqueText(difficulty), detail: detail + aside };
  }
  const logic = isBusy && !analysis.tier ? "" : logicText(analysis);
  const detail = `${lackText(analysis)} ${logic}`.trim();
  return { tone: "plain", headline: endingsText(analysis), detail };
}

export function outcomeOf({ finishes, difficulty, openCells }: Suggestion): string {
  if (finishes) return uniqueText(difficulty);
  return openCells === 0 ? "More clues must follow" : `${countOf(openCells, "cell")} open`;
}

/** Until an analysis has found two endings or has ended, it is too soon to say how many there are. */
export function endingsCaption(found: number, differing: number, isBusy: boolean): string {
  if (found > 1) return `They differ in ${countOf(differing, "ringed cell")}.`;
  if (isBusy) return "Looking for endings…";
  return found === 1 ? "One ending was found." : "There is no ending to show.";
}

export function keptCopyText({ original, copy }: KeptCopy): string {
  const cause = `Another tab changed or deleted ${nameOf(original.chart)} while this one had no room to save it.`;
  return `${cause} This tab's version is kept, with the id ${copy.chart.id}.`;
}

export function timeText(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function fileText({ last, isChanged }: FileState): string {
  if (last === "none") return "Not saved to a file yet";
  if (last === "opened") return isChanged ? "Changes not saved to a file yet" : "Unchanged since it was opened";
  return `${isChanged ? "Changed since it was saved" : "Saved"} to a file on ${timeText(last)}`;
}
