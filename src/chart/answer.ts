// All that a front end asks about a player's board, at once.

import { formatMessage, type LanguageOptions, reworded, textOf } from "../messages/format.js";
import type { Cell, FamilyId, Marks, Puzzle } from "../model/chart.js";
import { cellName } from "../model/grid.js";
import type { Catalogue } from "../model/message.js";
import { attempt, type Problem, SkerryError } from "../model/problem.js";
import { findMistakes, type Hint, hint, type Mistake } from "./assist.js";
import type { GradeOptions } from "./grade.js";

/** What a hint gives away, a little at a time: where to look, which technique, and then the cells and why. */
export type HintStages = [where: string, technique: string, reason: string];

function whereToLook({ cells, restsOn }: Hint, messages?: Catalogue): string {
  const all: Cell[] = [...cells, ...restsOn];
  const [from, to] = [Math.min, Math.max].map((pick) =>
    cellName({ row: pick(...all.map(({ row }) => row)), col: pick(...all.map(({ col }) => col)) }),
  );
  // An area of one cell would give that cell away.
  if (from === to) return textOf("hint.row", { row: cells[0].row + 1 }, messages);
  return textOf("hint.area", { from, to }, messages);
}

export function hintStages(family: FamilyId, given: Hint, { messages }: LanguageOptions = {}): HintStages {
  const { kind, technique, message, aside } = given;
  const [where, reason] = [whereToLook(given, messages), formatMessage(message, messages)];
  if (kind === "correction") return [where, textOf("hint.wrong", {}, messages), reason];
  const [name, about] = ["name", "about"].map((part) => textOf(`${family}.${part}.${technique}`, {}, messages));
  const told = aside ? `${textOf("hint.aside", { count: aside.length }, messages)} ${reason}` : reason;
  return [where, textOf("hint.technique", { name, about }, messages), told];
}

export interface HintJob extends GradeOptions {
  readonly puzzle: Puzzle;
  readonly marks: Marks;
}

/** In English. The hint is absent once the board is solved. */
export type Assistance = { readonly mistakes: Mistake[]; readonly hint?: Hint } | { readonly error: Problem };

/** A stored solution plays no part: it would not show that it is the only one. */
export function hintJob({ puzzle: { family, width, height, clues }, marks, timeoutSeconds }: HintJob): Assistance {
  const puzzle = { family, width, height, clues };
  const found = attempt(() => ({
    mistakes: findMistakes(puzzle, marks),
    hint: hint(puzzle, marks, { timeoutSeconds }),
  }));
  return found instanceof SkerryError ? { error: { code: found.code, message: found.message } } : found;
}

export type Answer =
  | { readonly solved: boolean; readonly mistakes: Mistake[]; readonly hint: (Hint & { stages: HintStages }) | null }
  | { readonly error: Problem };

/** What `skerry hint` says of a board. */
export function answerOf(family: FamilyId, found: Assistance, messages?: Catalogue): Answer {
  if ("error" in found) return found;
  const inWords = (mistake: Mistake): Mistake => ({ ...mistake, message: formatMessage(mistake, messages) });
  const mistakes = found.mistakes.map(inWords);
  if (!found.hint) return { solved: true, mistakes, hint: null };
  const { mistake } = found.hint;
  const stages = hintStages(family, found.hint, { messages });
  const told = { ...reworded(found.hint, messages), ...(mistake && { mistake: inWords(mistake) }), stages };
  return { solved: false, mistakes, hint: told };
}
