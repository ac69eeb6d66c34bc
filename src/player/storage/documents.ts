// Version 1 of saved play, as docs/internals/player.md describes it. Every later release must go on reading it.

import { type Chart, fingerprintOf, GRADES, LAND, type Marks, type Puzzle } from "../../index.js";
import { type Mark, markAt } from "../../page/data/marks.js";
import { THEMES, type Theme } from "../../page/data/themes.js";
import { type Fields, isFields } from "../../page/store.js";
import { clueCodeOf, puzzleOfCode } from "../data/clue-code.js";
import { tidyName } from "../data/names.js";

export const SAVE_VERSION = 1;

export const FRESH_PACK = { id: "fresh", title: "New puzzles" } as const;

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
  /** Tells players apart until they choose a name. */
  readonly player?: string;
  /** How often its name was changed, so that the latest wins a merge. */
  readonly renamed?: number;
}

/** A chart from New puzzle. */
export interface FreshChart {
  /** `PRESET.SEED`. It is only a name: another generator makes other clues of the same seed. */
  readonly id: string;
  readonly fingerprint: string;
  /** It has a difficulty once this browser has proved it unique. A records file of Skerry 1.0 brings no chart. */
  readonly chart?: Chart;
  /** The signs of the pages that show it. Without them, every page does. */
  readonly pages?: readonly string[];
  /** Its place in the order in which they came. */
  readonly number: number;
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

export function attemptOf({ ms, hints, watched, practice, at }: Effort, name: string, player?: string): Attempt {
  return { name, ms, hints, watched, practice, at, player };
}

function isPlayer(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{1,16}$/.test(value);
}

function parseAttempt(value: unknown): Attempt | undefined {
  if (!isFields(value) || !isEffort(value) || typeof value.name !== "string") return undefined;
  const attempt = attemptOf(value, value.name, isPlayer(value.player) ? value.player : undefined);
  return isAmount(value.renamed) ? { ...attempt, renamed: value.renamed } : attempt;
}

export function parseAttempts(value: unknown): Attempt[] | undefined {
  const attempts = Array.isArray(value) ? value.map(parseAttempt) : undefined;
  return attempts?.every((attempt) => attempt !== undefined) ? attempts : undefined;
}

export function parseTurn({ began }: Fields): number | undefined {
  return isAmount(began) ? began : undefined;
}

export function parsePlayer({ id, turn }: Fields): { id: string; turn: number } | undefined {
  return isPlayer(id) && isAmount(turn) ? { id, turn } : undefined;
}

export function isFreshId(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]{1,60}\.[\w-]{1,40}$/.test(value);
}

export function parsePages(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.map(String) : undefined;
}

export function parseFresh(fingerprint: string, fields: Fields): FreshChart | undefined {
  const { id, clues, score, number } = fields;
  if (!isFreshId(id) || !isAmount(number)) return undefined;
  const fresh = { id, fingerprint, pages: parsePages(fields.pages), number };
  if (clues === undefined) return fresh;
  const puzzle = typeof clues === "string" ? puzzleOfCode(clues) : undefined;
  if (!puzzle || fingerprintOf(puzzle) !== fingerprint) return undefined;
  const grade = GRADES.find((known) => known === fields.grade);
  return { ...fresh, chart: { id, ...puzzle, difficulty: grade && isAmount(score) ? { grade, score } : undefined } };
}

export function freshDocument({ id, chart, pages, number }: FreshChart): object {
  const { grade, score } = chart?.difficulty ?? {};
  return { id, clues: chart && clueCodeOf(chart), grade, score, pages, number };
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
