// Version 1 of saved play, as docs/playing.md describes it. Every later release must go on reading it.

import { type Chart, LAND, type Marks, type Puzzle, SkerryError, validatePack } from "../../index.js";
import { type Mark, markAt } from "../../page/data/marks.js";
import { THEMES, type Theme } from "../../page/data/themes.js";
import { type Fields, isFields } from "../../page/store.js";
import { tidyName } from "../data/names.js";

export const SAVE_VERSION = 1;

export const FRESH_PACK = { format: "skerry-pack", version: 1, id: "fresh", title: "New puzzles" } as const;

export type Change = readonly [row: number, col: number, before: Mark, after: Mark];

/** What one undo takes back. */
export type Move = readonly Change[];

/** What an attempt has cost, and whether it counts. */
export interface Effort {
  readonly ms: number;
  readonly hints: number;
  readonly watched: boolean;
  readonly practice: boolean;
  /** When the clock showed `ms`, in milliseconds since 1970. */
  readonly at: number;
}

export interface Progress extends Effort {
  readonly marks: Marks;
  readonly undo: readonly Move[];
  readonly redo: readonly Move[];
  readonly solved: boolean;
  readonly everSolved: boolean;
  /** Who made the last move. Skerry 1.0 did not say. */
  readonly name?: string;
}

/** An attempt without its board: a finish, or one that was left unfinished. */
export interface Attempt extends Effort {
  readonly name: string;
  /** How often its name was changed, so that the latest wins a merge. */
  readonly renamed?: number;
}

export interface FreshChart {
  readonly chart: Chart;
  /** The signs of the pages that show it. One from Skerry 1.0 has none, and every page shows it. */
  readonly pages?: readonly string[];
}

export interface Settings {
  readonly name: string;
  readonly theme: Theme;
  readonly sound: boolean;
  readonly music: boolean;
  readonly speech: boolean;
  readonly mistakes: boolean;
  /** Whether a drag on a zoomed board paints. If not, it scrolls. */
  readonly dragPaints: boolean;
  /** Absent until the player chooses, and then the system's setting holds. */
  readonly reducedMotion?: boolean;
}

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

function isAmount(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= END_OF_TIME;
}

function isEffort(fields: Fields): fields is Fields & Effort {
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
  const name = typeof fields.name === "string" ? fields.name : undefined;
  return { marks, ...history, solved, everSolved, ms, hints, watched, practice, at, name };
}

export function attemptOf({ ms, hints, watched, practice, at }: Effort, name: string): Attempt {
  return { name, ms, hints, watched, practice, at };
}

function parseAttempt(value: unknown): Attempt | undefined {
  if (!isFields(value) || !isEffort(value) || typeof value.name !== "string") return undefined;
  return { ...attemptOf(value, value.name), ...(isAmount(value.renamed) && { renamed: value.renamed }) };
}

export function parseAttempts(value: unknown): Attempt[] | undefined {
  const attempts = Array.isArray(value) ? value.map(parseAttempt) : undefined;
  return attempts?.every((attempt) => attempt !== undefined) ? attempts : undefined;
}

export function parseTurn({ began }: Fields): number | undefined {
  return isAmount(began) ? began : undefined;
}

export function parseFresh({ pack, pages }: Fields): FreshChart[] | undefined {
  try {
    return validatePack(pack).charts.map((chart) => {
      const signs = isFields(pages) && pages[chart.id];
      return { chart, pages: Array.isArray(signs) ? signs.map(String) : undefined };
    });
  } catch (error) {
    if (error instanceof SkerryError) return undefined;
    throw error;
  }
}

export function freshDocument(fresh: readonly FreshChart[]): object {
  const pages = Object.fromEntries(fresh.map(({ chart, pages }) => [chart.id, pages]));
  return { pack: { ...FRESH_PACK, charts: fresh.map(({ chart }) => chart) }, pages };
}

/** A setting that is missing or makes no sense takes its default. */
export function parseSettings(fields: Fields): Settings {
  const { name, theme, sound, music, speech, mistakes, dragPaints, reducedMotion } = fields;
  return {
    name: (typeof name === "string" && tidyName(name)) || "",
    theme: THEMES.find((known) => known === theme) ?? "system",
    sound: sound === true,
    music: music === true,
    speech: speech === true,
    mistakes: mistakes !== false,
    dragPaints: dragPaints === true,
    reducedMotion: typeof reducedMotion === "boolean" ? reducedMotion : undefined,
  };
}
