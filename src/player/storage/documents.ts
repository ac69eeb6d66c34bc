// Version 1 of saved play, as docs/playing.md describes it. Every later release must go on reading it.

import { LAND, type Marks, type Puzzle } from "../../index.js";
import { type Mark, markAt } from "../../page/data/marks.js";
import { THEMES, type Theme } from "../../page/data/themes.js";
import { type Fields, isFields } from "../../page/store.js";
import { tidyName } from "../data/names.js";

export const SAVE_VERSION = 1;

export type Change = readonly [row: number, col: number, before: Mark, after: Mark];

/** What one undo takes back. */
export type Move = readonly Change[];

/** What an attempt has cost, and whether it counts. */
export interface Effort {
  readonly ms: number;
  readonly hints: number;
  readonly watched: boolean;
  readonly practice: boolean;
}

export interface Progress extends Effort {
  readonly marks: Marks;
  readonly undo: readonly Move[];
  readonly redo: readonly Move[];
  readonly solved: boolean;
  readonly everSolved: boolean;
  /** When the clock showed `ms`, in milliseconds since 1970. */
  readonly at: number;
}

export interface Finish extends Effort {
  readonly name: string;
  readonly at: number;
}

export interface Results {
  readonly finishes: readonly Finish[];
}

export interface Settings {
  readonly name: string;
  readonly theme: Theme;
  readonly sound: boolean;
  readonly mistakes: boolean;
  /** Absent until the player chooses, and then the system's setting holds. */
  readonly reducedMotion?: boolean;
}

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

function isAmount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= END_OF_TIME;
}

function isEffort(fields: Fields): fields is Fields & Effort & { at: number } {
  const { ms, hints, at, watched, practice } = fields;
  return [ms, hints, at].every(isAmount) && typeof watched === "boolean" && typeof practice === "boolean";
}

function isMarks({ width, height, clues }: Puzzle, value: unknown): value is Marks {
  if (!Array.isArray(value) || value.length !== height) return false;
  const fits = value.every((row) => typeof row === "string" && row.length === width && /^[#.?]*$/.test(row));
  return fits && clues.every((clue) => markAt(value, clue) === LAND);
}

function isChange({ width, height }: Puzzle, value: unknown): value is Change {
  if (!Array.isArray(value) || value.length !== 4) return false;
  const [row, col, ...marks] = value;
  const isOnBoard =
    Number.isInteger(row) && Number.isInteger(col) && row >= 0 && row < height && col >= 0 && col < width;
  return isOnBoard && marks.every((mark) => mark === "#" || mark === "." || mark === "?");
}

function isHistory(puzzle: Puzzle, value: unknown): value is Move[] {
  const isMove = (move: unknown): boolean => Array.isArray(move) && move.every((change) => isChange(puzzle, change));
  return Array.isArray(value) && value.every(isMove);
}

export function parseProgress(puzzle: Puzzle, fields: Fields): Progress | undefined {
  if (!isEffort(fields)) return undefined;
  const { marks, undo, redo, solved, everSolved, ms, hints, watched, practice, at } = fields;
  if (!isMarks(puzzle, marks) || typeof solved !== "boolean" || typeof everSolved !== "boolean") return undefined;
  // Sound marks are worth keeping even when their history is not.
  const history = isHistory(puzzle, undo) && isHistory(puzzle, redo) ? { undo, redo } : { undo: [], redo: [] };
  return { marks, ...history, solved, everSolved, ms, hints, watched, practice, at };
}

function isFinish(value: unknown): value is Finish {
  return isFields(value) && isEffort(value) && typeof value.name === "string";
}

export function parseResults({ finishes }: Fields): Results | undefined {
  return Array.isArray(finishes) && finishes.every(isFinish) ? { finishes } : undefined;
}

/** A setting that is missing or makes no sense takes its default. */
export function parseSettings({ name, theme, sound, mistakes, reducedMotion }: Fields): Settings {
  return {
    name: (typeof name === "string" && tidyName(name)) || "",
    theme: THEMES.find((known) => known === theme) ?? "system",
    sound: sound === true,
    mistakes: mistakes !== false,
    reducedMotion: typeof reducedMotion === "boolean" ? reducedMotion : undefined,
  };
}
