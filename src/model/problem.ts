import type { Cell } from "./chart.js";
import type { Code } from "./codes.js";

/** Something wrong with a chart, an ending or a pack. Scripts match on `code`; people read `message`. */
export interface Problem {
  readonly code: Code;
  readonly message: string;
  readonly cells?: readonly Cell[];
}

/** A broken rule, with the cells that break it. */
export interface Violation extends Problem {
  readonly cells: readonly Cell[];
}

/** A place in an input. Lines and columns count from 1. */
export interface Location {
  readonly source?: string;
  readonly line?: number;
  readonly column?: number;
}

/** Bad input or a bad request, as opposed to a bug. The message is a sentence fit to show to a user. */
export class SkerryError extends Error {
  override readonly name = "SkerryError";
  readonly code: Code;
  readonly location: Location;

  constructor(code: Code, message: string, location: Location = {}) {
    const place = describeLocation(location);
    super(place ? `${place}: ${message}` : message);
    this.code = code;
    this.location = location;
  }
}

/** `file:line:column`, as far as they are known. */
export function describeLocation({ source, line, column }: Location): string {
  if (source === undefined && line === undefined) return "";
  return [source ?? "input", line, column].filter((part) => part !== undefined).join(":");
}

/** The result, or the error that bad input caused. Bugs still throw. */
export function attempt<T>(action: () => T): T | SkerryError {
  try {
    return action();
  } catch (error) {
    if (error instanceof SkerryError) return error;
    throw error;
  }
}
