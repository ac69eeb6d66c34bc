import type { Chart, FamilyId } from "../model/chart.js";
import type { Code } from "../model/codes.js";
import type { Pack } from "../model/pack.js";
import { attempt, describeLocation, type Location, type Problem, SkerryError } from "../model/problem.js";
import { MAX_LEADING_ERRORS } from "./limits.js";
import type { BLANK_LINE_READINGS, DIGIT_READINGS, LETTER_READINGS, LINE_READINGS } from "./names.js";

export interface GridOptions {
  /** The input's name, for messages and for the ids of charts that have none. */
  readonly source?: string;
  /** In a row without separators, whether `12` is two clues or one. */
  readonly digits?: (typeof DIGIT_READINGS)[number];
  /** Whether a blank line between rows starts a new grid. */
  readonly blankLines?: (typeof BLANK_LINE_READINGS)[number];
}

export interface ReadOptions extends GridOptions {
  /** For charts whose input names no family. */
  readonly family?: FamilyId;
  /** In a grid, whether `E` is an arrow or 14. */
  readonly letters?: (typeof LETTER_READINGS)[number];
  /** Whether a line of cells is a row, or a whole square board. */
  readonly lines?: (typeof LINE_READINGS)[number];
}

/** A chart with the place where it begins, or the reason why it could not be read. A record's `marks` are unchecked. */
export type ReadEntry =
  | { readonly chart: Chart; readonly location: Location; readonly marks?: unknown }
  | { readonly id: string; readonly error: SkerryError };

export interface Reading {
  /** Present when the input is a pack. */
  readonly pack?: Pack;
  readonly entries: readonly ReadEntry[];
  /** What was guessed or passed over. */
  readonly warnings: readonly Problem[];
}

/** A chart as most formats give it: without an id. */
export type UnnamedChart = Omit<Chart, "id">;

/** The errors of text that was never meant as a chart. */
const FOREIGN_CODES: readonly Code[] = [
  "no-chart",
  "not-a-chart",
  "bad-token",
  "ragged-grid",
  "bad-record",
  "bad-json",
];
/** So many errors may be slips in a few charts, and are each worth a message. */
const MAX_SLIPS = 3;

/** Gathers one input's entries, so that a bad chart does not stop the rest. */
export class Collector {
  readonly options: ReadOptions;
  readonly warnings: Problem[] = [];
  private readonly found: { id?: string; location: Location; outcome: UnnamedChart | SkerryError; marks?: unknown }[] =
    [];
  private sawChart = false;
  /** How many of the warnings are of entries that are finished. */
  private settled = 0;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  get isEmpty(): boolean {
    return this.found.length === 0;
  }

  /** The latest entry, if it is a chart. */
  get lastChart(): UnnamedChart | undefined {
    const outcome = this.found.at(-1)?.outcome;
    return outcome instanceof SkerryError ? undefined : outcome;
  }

  set lastChart(chart: UnnamedChart) {
    this.found[this.found.length - 1].outcome = chart;
  }

  /** Whether something was guessed since the latest entry. */
  get hasFreshWarning(): boolean {
    return this.warnings.length > this.settled;
  }

  dropFreshWarnings(): void {
    this.warnings.length = this.settled;
  }

  at(line: number, column = 1): Location {
    return { source: this.options.source, line, column };
  }

  add(line: number, read: () => UnnamedChart, id?: string, marks?: unknown): void {
    const outcome = attempt(read);
    this.found.push({ id, location: { source: this.options.source, line }, outcome, marks });
    this.settled = this.warnings.length;
    this.sawChart ||= !(outcome instanceof SkerryError);
    if (this.sawChart || this.found.length < MAX_LEADING_ERRORS) return;
    const { code, message } = this.found[0].outcome as SkerryError;
    throw new SkerryError(code, `${message} The next ${MAX_LEADING_ERRORS - 1} charts failed too, so reading stopped.`);
  }

  reject(error: SkerryError, id?: string): void {
    this.add(error.location.line ?? 1, () => raise(error), id);
  }

  warn(code: Code, message: string, location: Location): void {
    this.warnings.push({ code, message: `${describeLocation(location)}: ${message}` });
  }

  finish(): Reading {
    const { source } = this.options;
    if (this.found.length === 0) throw new SkerryError("no-charts", "The input holds no chart.", { source });
    if (!this.sawChart) refuseForeign(this.found.map(({ outcome }) => outcome as SkerryError));
    const stem = stemOf(source);
    const entries = this.found.map(({ id: given, location, outcome, marks }, index): ReadEntry => {
      const id = given ?? (this.found.length === 1 ? stem : `${stem}-${index + 1}`);
      if (outcome instanceof SkerryError) return { id, error: outcome };
      return { chart: { id, ...outcome }, location, ...(marks !== undefined && { marks }) };
    });
    return { entries, warnings: this.warnings };
  }
}

/** An input in which nothing can be read gets one message, not one a line. */
function refuseForeign(errors: readonly SkerryError[]): void {
  const foreign = errors.filter(({ code }) => FOREIGN_CODES.includes(code));
  const limit = foreign.some(({ code }) => code === "no-chart" || code === "not-a-chart") ? 1 : MAX_SLIPS;
  if (errors.length <= limit || 2 * foreign.length <= errors.length) return;
  const [{ code, message, location }] = foreign;
  const error = new SkerryError(
    code,
    `${message} Nothing else in the input can be read either, so it may be in another format.`,
  );
  // The message has its place in it already.
  throw Object.assign(error, { location });
}

function raise(error: unknown): never {
  throw error;
}

/** A file's name without its folders and extension, as an id. */
export function stemOf(source = ""): string {
  const name = source.includes("?") ? "" : source.slice(-200).split(/[\\/]/).pop();
  const words = name?.replace(/(?:\.pack)?\.\w+$/, "").match(/[\p{L}\p{M}\p{N}_]+/gu);
  return words?.join("-").slice(0, 80) || "chart";
}

/** Someone's text, made short and safe for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** The title and the author, each only if it is text that says something. */
export function credits(title: unknown, author: unknown): Pick<Chart, "title" | "author"> {
  return {
    ...(typeof title === "string" && title.trim() ? { title } : {}),
    ...(typeof author === "string" && author.trim() ? { author } : {}),
  };
}
